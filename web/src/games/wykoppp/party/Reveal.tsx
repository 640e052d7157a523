import type { NamedFind, PartyFind, PartyView, Slide } from "../../../protocol";
import type { SoundName } from "../../../table/show/sounds";
import { t } from "../../../ui/i18n";
import { classes, Icon } from "../../../ui/widgets";
import { VoteBox } from "../site/parts";
import { Find, Who } from "./Find";
import { useClock, useFit, useSound } from "./hooks";
import { asGains, findOf, type Gains, namesOf, type Props, say, viewOf } from "./party";
import { Scores } from "./Scores";

/** How much of a slide is for reading, before its votes and points land. */
const READING = { count: 0.5, buried: 0.35, front: 0.35, scores: 0.15 };
const SCRAPS = Array.from({ length: 28 }, (_, scrap) => scrap);

export interface Moment {
  index: number;
  slide: Slide;
  hasLanded: boolean;
  landed: Gains;
  coming: Gains;
}

/** Each slide has two cues: its start, and its landing. */
function cueAt(slides: Slide[], elapsed: number) {
  let start = 0;
  const times = slides.flatMap(({ kind, seconds }) => {
    start += seconds;
    return [start - seconds, start - seconds * (1 - READING[kind])];
  });
  return Math.max(times.filter((time) => time <= elapsed).length - 1, 0);
}

/** Where the reveal has got to. It follows the server's clock, so every screen agrees. */
export function useMoment({ session }: Props): Moment | undefined {
  const { slides } = viewOf(session);
  const still = session.mode === "replay" ? 2 * slides.length - 1 : 0;
  const cue = useClock(session, (elapsed) => cueAt(slides, elapsed), still);
  const index = Math.floor(cue / 2);
  const slide = slides[index];
  const gains = (some: Slide[]) => some.flatMap((each) => asGains(each.gains));
  const cut = index + (cue % 2);
  const [landed, coming] = [gains(slides.slice(0, cut)), gains(slides.slice(cut))];
  return slide && { index, slide, hasLanded: cue % 2 === 1, landed, coming };
}

function soundOf(view: PartyView, { slide, hasLanded }: Moment): SoundName | undefined {
  if (!hasLanded) return slide.kind === "front" ? "march" : "whoosh";
  if (slide.kind !== "count")
    return ({ front: "fanfare", buried: "flop", scores: "coins" } as const)[slide.kind];
  const { votes } = findOf(view, slide.finds?.at(-1));
  return votes ? (votes > 0 ? "up" : "down") : "thud";
}

function Reasons({ find }: { find: PartyFind }) {
  return (
    <>
      {[...new Set(find.reasons)].map((reason) => {
        const times = find.reasons.filter((each) => each === reason).length;
        return (
          <span key={reason} class="reason">
            ▼ {say(`reason-${reason}`)} {times > 1 && `×${times}`}
          </span>
        );
      })}
    </>
  );
}

function Credit({ session, named }: Props & { named: NamedFind }) {
  const { find, author, diggers } = named;
  const names = namesOf(
    session,
    asGains(diggers).map(([seat]) => seat),
  );
  return (
    <p class="byline">
      <Who session={session} seat={author} /> {find.worth > 0 && <ins>+{find.worth}</ins>}
      {names && <small>{say("dug-by", { names })}</small>}
    </p>
  );
}

function Shown(props: Props & { id: number; kind: Slide["kind"]; hasLanded: boolean }) {
  const { session, id, kind, hasLanded } = props;
  const view = viewOf(session);
  const find = findOf(view, id);
  const named = view.named.find((each) => each.find.id === id);
  const isNamed = hasLanded && kind !== "count";
  const stamp = { front: find.hot ? t("wykoppp-hot") : say("front"), buried: say("buried") };
  return (
    <Find
      session={session}
      find={find}
      box={<VoteBox key={hasLanded} votes={hasLanded ? find.votes : undefined} />}
      isFront={isNamed && kind === "front"}
      stamp={isNamed && (kind === "front" || kind === "buried") ? stamp[kind] : undefined}
      class={classes(hasLanded && "landed", `as-${kind}`)}
    >
      {hasLanded && kind !== "scores" && <Reasons find={find} />}
      {isNamed && named && <Credit session={session} named={named} />}
    </Find>
  );
}

/** The count, from the worst find to the front page, and then the standings. */
export function Reveal({ session, moment }: Props & { moment: Moment }) {
  const view = viewOf(session);
  const { index, slide, hasLanded } = moment;
  const stage = useFit<HTMLDivElement>(session);
  useSound(session, `${index} ${hasLanded}`, soundOf(view, moment));
  const cards = ({ kind, finds = [] }: Slide, isLanded = true) =>
    finds.map((id) => (
      <Shown key={id} session={session} id={id} kind={kind} hasLanded={isLanded} />
    ));
  const earlier = view.slides.slice(0, index).reverse();
  if (slide.kind === "scores") {
    const fronts = earlier.filter(({ kind }) => kind === "front");
    const leaving = slide.finds ?? [];
    const staying = earlier.filter(({ kind }) => kind === "count");
    return (
      <div class="party-stage party-reveal" ref={stage}>
        {session.mode === "seat" && <Scores session={session} {...moment} />}
        {!fronts.length && <h2>{say("no-front")}</h2>}
        {session.mode !== "seat" && fronts.map((each) => cards(each))}
        {leaving.length > 0 ? (
          <>
            <h2>{say("leaving")}</h2>
            <div class="party-queue long">{cards(slide)}</div>
          </>
        ) : (
          <>
            <h2>{say("staying")}</h2>
            <div class="party-queue long">{staying.map((each) => cards(each).reverse())}</div>
          </>
        )}
        {view.requests.length > 0 && (
          <p class="party-notice">
            <Icon name="whistle" /> {say("next-admins")}
          </p>
        )}
      </div>
    );
  }
  return (
    <>
      <div class="party-stage party-reveal spotlit" ref={stage}>
        <h2>{say(`slide-${slide.kind}`)}</h2>
        <div key={index} class="spotlight" aria-live="polite">
          {cards(slide, hasLanded)}
        </div>
        {hasLanded && slide.kind === "front" && (
          <div class="scraps" aria-hidden="true">
            {SCRAPS.map((scrap) => (
              <span
                key={scrap}
                class={`confetti seat-${scrap % 7}`}
                style={{ "--n": scrap, "--lag": (scrap * 7) % 11 }}
              />
            ))}
          </div>
        )}
      </div>
      <div class="party-pile">{earlier.map((each) => cards(each).reverse())}</div>
    </>
  );
}
