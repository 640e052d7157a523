import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Brief } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes, Icon } from "../../../ui/widgets";
import { type Box, useBox } from "../board/fit";
import { RivalFace } from "../rivals/RivalFace";
import { Countryside } from "./Countryside";
import { along, type Point, stopAt, stretch, TALL, WIDE } from "./county";
import { type Progress, reached } from "./progress";
import { Ride } from "./ranks";

const JOURNEY_MS = 2200;
// Any smaller, and a face is no longer a finger wide.
const LEAST_SCALE = 0.75;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The layout for this much room, how large it is drawn, and the land that then fills the room. */
function fit(box: Box) {
  const isWide = box.width > box.height * 1.1 && box.width >= WIDE.width * LEAST_SCALE;
  const county = isWide ? WIDE : TALL;
  const most = isWide ? box.height / county.height : Math.min(box.height / 380, 1.6);
  const scale = Math.max(Math.min(box.width / county.width, most), LEAST_SCALE);
  const width = Math.max(box.width / scale, county.width);
  const height = Math.max(box.height / scale, county.height);
  const frame = {
    left: (county.width - width) / 2,
    top: (county.height - height) / 2,
    width,
    height,
  };
  return { county, scale, frame };
}

interface Props {
  chapters: Brief[];
  progress: Progress;
  onPick(chapter: Brief): void;
  /** The token has caught up with the wins. */
  onArrive(): void;
  /** The token waits while something covers the map. */
  isHeld: boolean;
}

function Land({ box, chapters, progress, onPick, onArrive, isHeld }: Props & { box: Box }) {
  const { county, scale, frame } = useMemo(() => fit(box), [box]);
  const token = useRef<HTMLSpanElement>(null);
  const wins = reached(progress, chapters);
  const passed = Math.min(progress.travelled, wins);
  const spot = ([x, y]: Point) => ({
    left: `${(x - frame.left) * scale}px`,
    top: `${(y - frame.top) * scale}px`,
  });
  // It waits on the road, a little short of the next rival.
  const waitAt = (behind: number) => stopAt(Math.min(behind, chapters.length - 1)) - county.short;
  const halt = (behind: number) =>
    behind < chapters.length ? waitAt(behind) : county.road.length - 1;

  useLayoutEffect(() => {
    const rider = token.current as HTMLElement;
    const follow = () => rider.scrollIntoView({ block: "center", inline: "center" });
    follow();
    if (passed === wins || isHeld) return;
    const journey = rider.animate(stretch(county.road, halt(passed), halt(wins)).map(spot), {
      duration: stillness.matches ? 0 : JOURNEY_MS,
      easing: "ease-in-out",
      fill: "forwards",
    });
    journey.onfinish = onArrive;
    let drawing = requestAnimationFrame(function track() {
      follow();
      drawing = requestAnimationFrame(track);
    });
    return () => {
      cancelAnimationFrame(drawing);
      journey.cancel();
    };
  }, [passed, wins, isHeld, county, scale]);

  const isWestward = along(county.road, halt(wins))[0] < along(county.road, halt(wins) - 0.1)[0];
  const size = { width: frame.width * scale, height: frame.height * scale, fontSize: 16 * scale };
  const pixels = Object.entries(size).map(([name, length]) => [name, `${length}px`]);
  return (
    <div class="county-land" style={Object.fromEntries(pixels)}>
      <Countryside county={county} frame={frame} chapters={chapters} distance={halt(passed)} />
      <ol>
        {chapters.map((chapter, index) => {
          const state = index < wins ? "won" : index === passed ? "current" : "locked";
          const hasStar = state === "won" && progress.chapters[chapter.id]?.attempts === 1;
          return (
            <li key={chapter.id} style={spot(along(county.road, stopAt(index)))}>
              <button
                type="button"
                name={chapter.id}
                class={`stop ${state}`}
                aria-current={state === "current" && "step"}
                onClick={() => onPick(chapter)}
              >
                <span class="rival-faces">
                  {chapter.rivals?.map(({ face }, rival) => (
                    <RivalFace
                      key={rival}
                      face={face}
                      seat={rival + 1}
                      mood={state === "won" ? "beaten" : "smug"}
                    />
                  ))}
                  <span
                    class="stop-seal"
                    role="img"
                    aria-label={t(`career-is-${hasStar ? "starred" : state}`)}
                  >
                    <Icon
                      name={
                        hasStar
                          ? "round-star"
                          : { won: "check-mark", current: "crossed-swords", locked: "padlock" }[
                              state
                            ]
                      }
                    />
                  </span>
                </span>
                <span class="stop-name">
                  {index + 1}. {local(chapter.title)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <span
        ref={token}
        class={classes("rider", isWestward && "westward")}
        data-passed={passed}
        style={spot(along(county.road, halt(passed)))}
      >
        <Ride chapters={chapters} wins={wins} />
      </span>
    </div>
  );
}

/** The road through the county, with a rival at each stop and the player on the way to the next. */
export function CountyMap(props: Props) {
  const [room, box] = useBox();
  return (
    <div ref={room} class="county">
      {box.width > 0 && <Land box={box} {...props} />}
    </div>
  );
}
