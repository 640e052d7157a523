import { useEffect, useRef, useState } from "preact/hooks";
import type { YardView } from "../../../protocol";
import { classes } from "../../../ui/widgets";
import { type Control, useControl } from "../moves/control";
import { OpenHand } from "./Hand";
import { Accounts, Plate, Yard } from "./Yard";

const MOST_SIDE_BY_SIDE = 3;
const WIDE = matchMedia("(width >= 900px)");

function useIsWide() {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const update = () => setWide(WIDE.matches);
    WIDE.addEventListener("change", update);
    return () => WIDE.removeEventListener("change", update);
  }, []);
  return isWide;
}

/** The rival whose yard matters most now: one with a target, the raided one, the active one. */
function inFocus({ view, isTarget }: Control, rivals: number[]) {
  const hasTarget = (seat: number) => {
    const { groups, places } = view.players[seat] as YardView;
    return [...groups, ...places].some((piece) => isTarget(`piece:${piece.id}`));
  };
  const involved = [view.raid?.victim ?? -1, view.active].filter((seat) => rivals.includes(seat));
  return [...involved, ...rivals].find(hasTarget) ?? involved[0];
}

/** Side by side where they fit. Otherwise a strip of names, with one yard open. */
export function Rivals() {
  const control = useControl();
  const { view } = control;
  const seats = [...view.players.keys()];
  const from = (view.seat ?? -1) + 1;
  const rivals = [...seats.slice(from), ...seats.slice(0, from)].filter(
    (seat) => seat !== view.seat,
  );
  const focus = inFocus(control, rivals);
  const [picked, setPicked] = useState({ focus, seat: focus });
  const standing = rivals.find((seat) => !view.players[seat]?.out) ?? rivals[0];
  const shown = (picked.focus === focus ? picked.seat : focus) ?? standing ?? 0;
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const plate = strip.current?.querySelector<HTMLElement>(".shown");
    if (plate) strip.current?.scrollTo({ left: plate.offsetLeft - 60 });
  }, [shown]);

  const isWide = useIsWide();
  // With no hand and no yard of one's own to make room for, all the yards fit.
  const showsAll = view.seat === null;
  const sideBySide = showsAll || rivals.length <= (isWide ? MOST_SIDE_BY_SIDE : 1);
  const yard = (seat: number) => (
    <section
      key={seat}
      class={classes("yard", view.players[seat]?.out && "out")}
      aria-label={control.session.nameOf(seat)}
    >
      <header>
        {sideBySide && <Plate seat={seat} />}
        <Accounts player={view.players[seat] as YardView} />
      </header>
      <Yard player={view.players[seat] as YardView} />
      <OpenHand seat={seat} />
    </section>
  );
  if (showsAll) {
    const playing = rivals.filter((seat) => !view.players[seat]?.out);
    const fallen = rivals.filter((seat) => !playing.includes(seat));
    const columns = isWide ? Math.ceil(Math.sqrt(playing.length)) : 1;
    return (
      <div class="rivals all" style={{ "--columns": columns }}>
        {playing.map(yard)}
        {fallen.length > 0 && (
          <div class="fallen">
            {fallen.map((seat) => (
              <Plate key={seat} seat={seat} />
            ))}
          </div>
        )}
      </div>
    );
  }
  if (sideBySide) return <div class="rivals">{rivals.map(yard)}</div>;
  return (
    <div class="rivals tabbed">
      <div class="strip" ref={strip}>
        {rivals.map((seat) => (
          <Plate
            key={seat}
            seat={seat}
            isShown={seat === shown}
            show={() => setPicked({ focus, seat })}
          />
        ))}
      </div>
      {yard(shown)}
    </div>
  );
}
