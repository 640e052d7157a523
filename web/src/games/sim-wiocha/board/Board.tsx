import "./region.css";
import "./plaques.css";
import "./yards.css";
import "./pieces.css";
import "./road.css";
import "./choice.css";
import "./hand.css";
import { Bar } from "../../../table/Bar";
import type { Session } from "../../../table/session";
import { classes } from "../../../ui/widgets";
import { useKeyboard } from "../moves/keyboard";
import { promptFor } from "../moves/prompts";
import { ControlContext, useControl, useNewControl } from "../moves/useControl";
import { SinceYourTurn } from "../show/SinceYourTurn";
import { Enlarged } from "./Enlarged";
import { type Box, useBox } from "./fit";
import { Hand } from "./Hand";
import { Newspaper } from "./Newspaper";
import { Plaque } from "./Plaque";
import { Road } from "./Road";
import { Fields } from "./Scenery";
import { type Seating, seatingOf, shapeOf } from "./seating";
import { Yard } from "./Yard";

const LEAST_PLAQUE_PX = 44;

/** Plaques in as few rows as a finger allows. Narrow ones leave out what matters least. */
function Strip({ seating: { strip, far, near }, box }: { seating: Seating; box: Box }) {
  const rows = Math.ceil(strip.length / Math.max(Math.floor(box.width / LEAST_PLAQUE_PX), 1));
  const columns = Math.ceil(strip.length / rows);
  const width = box.width / columns / box.rem;
  const size = width < 4.4 ? "tiny" : width < 6.8 ? "small" : width < 19 && "medium";
  return (
    <div class={classes("strip", size, columns <= 2 && "few")} style={{ "--columns": columns }}>
      {strip.map((seat) => (
        <Plaque key={seat} seat={seat} isShown={far.includes(seat) || near.includes(seat)} />
      ))}
    </div>
  );
}

function Yards({ seats, seating, box }: { seats: number[]; seating: Seating; box: Box }) {
  if (!seats.length) return null;
  const { strip, columns } = seating;
  const isNarrow = box.width / columns < 21 * box.rem;
  return (
    <div class={classes("yards", isNarrow && "narrow")} style={{ "--columns": columns }}>
      {seats.map((seat) => (
        <Yard key={seat} seat={seat} heading={strip.length ? "signpost" : "plaque"} />
      ))}
    </div>
  );
}

function Land({ box }: { box: Box }) {
  const control = useControl();
  const { session, view, mine, raid, selection } = control;
  const seating = seatingOf(control, box);
  const hasMargin = mine && shapeOf(box) === "wide";
  const since = <SinceYourTurn session={session} />;
  const isAsked = view.choice || view.editing;
  const isCalm = !raid && !view.announced.length && !isAsked && !selection.spot;
  return (
    <>
      {seating.strip.length > 0 && <Strip seating={seating} box={box} />}
      <div class="land">
        <div class="far">
          <Yards seats={seating.far} seating={seating} box={box} />
          <Road listsFree={!seating.far.includes(raid?.victim ?? -1)}>
            {!mine && !raid && <Newspaper />}
            {!hasMargin && isCalm && since}
          </Road>
        </div>
        <div class="near">
          {hasMargin && <div class="margin">{since}</div>}
          {mine ? (
            <>
              <Yard seat={view.seat as number} />
              <div class="porch">
                <Plaque seat={view.seat as number} />
                <Newspaper />
              </div>
            </>
          ) : (
            <Yards seats={seating.near} seating={seating} box={box} />
          )}
        </div>
      </div>
    </>
  );
}

/** The region from the viewer's seat: rivals beyond the road, their own yard, their hand, the bar. */
export function Board({ session }: { session: Session }) {
  const control = useNewControl(session);
  const { view, mine, raid } = control;
  const [region, box] = useBox();
  useKeyboard(region, control);
  const look = [
    mine ? "seated" : "watched",
    (raid || view.choice) && "busy",
    view.choice && "asked",
    control.isAiming && "aiming",
  ];
  return (
    <ControlContext.Provider value={control}>
      <div ref={region} class={classes("region", shapeOf(box), ...look)}>
        <Fields />
        {box.width > 0 && <Land box={box} />}
        <div class="dock">
          {mine && <Hand />}
          {session.hasBar && <Bar session={session} {...promptFor(control)} />}
        </div>
        <Enlarged />
      </div>
    </ControlContext.Provider>
  );
}
