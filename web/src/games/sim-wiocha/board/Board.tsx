import { useEffect, useRef } from "preact/hooks";
import type { YardView } from "../../../protocol";
import { Bar, Buttons } from "../../../table/Bar";
import { Ticker } from "../../../table/Log";
import type { Session } from "../../../table/session";
import { local, t } from "../../../ui/i18n";
import { classes, Dialog } from "../../../ui/widgets";
import { CardDetails } from "../cards/CardDetails";
import { ControlContext, useControl, useNewControl } from "../moves/control";
import { markText, pieceAt, showsExhausted } from "../moves/lookup";
import { cardButtons, promptFor } from "../moves/prompts";
import { Arena } from "./Arena";
import { Choice, Rolls } from "./Choice";
import { Hand } from "./Hand";
import { Rivals } from "./Rivals";
import { Accounts, Plate, Yard } from "./Yard";

function Enlarged() {
  const control = useControl();
  const { view, session, selection } = control;
  const piece = pieceAt(view, selection.enlarged);
  if (!piece) return null;
  const face = session.face(piece.card);
  const buttons =
    selection.enlarged === selection.spot ? cardButtons(control, control.options) : [];
  return (
    <Dialog title={local(face.name)} onClose={() => control.enlarge(undefined)}>
      <Buttons buttons={buttons} />
      <CardDetails face={face}>
        {piece.attack !== undefined && piece.defence !== undefined && (
          <b>{t("sim-wiocha-strength-now", { attack: piece.attack, defence: piece.defence })}</b>
        )}
        {piece.to_demolish !== undefined && piece.to_demolish !== face.resistance && (
          <b>{t("sim-wiocha-resistance-now", { amount: piece.to_demolish })}</b>
        )}
        {piece.marks?.map((mark, index) => (
          <b key={index}>{markText(mark)}</b>
        ))}
        {showsExhausted(piece, face) && <p>{t("sim-wiocha-about-exhausted")}</p>}
      </CardDetails>
      {piece.gear && (
        <CardDetails face={session.face(piece.gear.card)}>
          {piece.gear.exhausted && <b>{t("sim-wiocha-exhausted")}</b>}
        </CardDetails>
      )}
    </Dialog>
  );
}

/** The whole table from the viewer's seat: rivals, the arena, their yard, their hand and the bar. */
export function Board({ session }: { session: Session }) {
  const control = useNewControl(session);
  const { view, selection } = control;
  const mine = view.seat === null ? undefined : (view.players[view.seat] as YardView);
  const isBusy = Boolean(view.raid || view.announced.length);
  const cloth = useRef<HTMLDivElement>(null);
  // On a small screen, brings what needs attention into sight.
  useEffect(() => {
    const wanted = [".target", ".advised", ".announced", ".outcomes", ".raid", ".all .active"];
    if (session.table.guide) wanted.splice(1, 0, ".tile.lit");
    if (session.mode === "tv") return;
    const found = wanted.map((each) => cloth.current?.querySelector(each)).find(Boolean);
    found?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selection.spot, selection.action, session.table.step, session.advice.value]);
  return (
    <ControlContext.Provider value={control}>
      <div class={classes("cloth", isBusy && "busy")} ref={cloth} data-fit>
        <Rivals />
        {isBusy ? <Arena /> : <Ticker session={session} lines={3} />}
        {mine && !mine.out && (
          <section class="yard mine" aria-label={t("sim-wiocha-my-yard")}>
            <header>
              <Plate seat={view.seat as number} />
              <Accounts player={mine} />
            </header>
            <Yard player={mine} />
          </section>
        )}
      </div>
      <Rolls />
      {mine && !mine.out && <Hand />}
      {view.choice && <Choice key={session.table.step} choice={view.choice} />}
      {session.hasBar && <Bar session={session} {...promptFor(control)} />}
      <Enlarged />
    </ControlContext.Provider>
  );
}
