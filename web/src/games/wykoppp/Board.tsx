import "./board.css";
import { useState } from "preact/hooks";
import { Bar, type BarButton, cancelButton, type Prompt, undoButton } from "../../table/Bar";
import { Ticker } from "../../table/Log";
import type { Session } from "../../table/session";
import { isShared } from "../../table/sharedDevice";
import { t } from "../../ui/i18n";
import { Actions } from "./Actions";
import { Feed } from "./Feed";
import { Mood } from "./Mood";
import { type Offers, offersOf, type Request } from "./offers";
import { Players } from "./Players";

type Plea = Request | "undecided" | undefined;

function promptFor(
  { session, view, offer }: Offers,
  plea: Plea,
  setPlea: (to: Plea) => void,
): Prompt {
  const button = (name: string, primary: boolean): BarButton[] => {
    const onClick = offer(name);
    return onClick ? [{ name, label: t(`wykoppp-move-${name}`), primary, onClick }] : [];
  };
  if (!session.table.awaited) {
    return { title: t("wykoppp-their-turn", { who: session.nameOf(view.active) }) };
  }
  if (view.phase !== "action") {
    return {
      title: t("wykoppp-points-left", { amount: view.points + view.rival_points }),
      hint: t(`wykoppp-hint-${view.phase}`, { amount: view.points }),
      buttons: [...undoButton(session), ...button("done", true)],
    };
  }
  const cancel = cancelButton(() => setPlea(undefined));
  if (plea === "undecided") {
    const requests = (["remove", "ban", "modernise"] as const)
      .filter((name) => view.moves.some((move) => move[1] === name))
      .map((name) => ({ name, label: t(`wykoppp-request-${name}`), onClick: () => setPlea(name) }));
    return { title: t("wykoppp-admin-title"), buttons: [...requests, cancel] };
  }
  if (plea) return { title: t(`wykoppp-pick-${plea}`), buttons: [cancel] };
  return {
    title: isShared(session.table)
      ? t("wykoppp-their-turn", { who: session.nameOf(view.active) })
      : t("wykoppp-your-turn"),
    hint: view.free_call ? t("wykoppp-hint-free-call") : t("wykoppp-hint-action"),
    buttons: button("pass", false),
  };
}

/** The scores, the mood, the finds and the actions, laid out like the site that it parodies. */
export function Board({ session }: { session: Session }) {
  const { awaited, status, step } = session.table;
  const [choice, setChoice] = useState<{ step: number; plea?: Plea; only?: number }>({ step });
  const plea = choice.step === step ? choice.plea : undefined;
  const setPlea = (to: Plea) => setChoice({ step, plea: to });
  const offers = offersOf(session, plea === "undecided" ? undefined : plea);
  const setOnly = (only?: number) => setChoice({ ...choice, only });
  const isChoosing = awaited && offers.view.phase === "action";
  return (
    <>
      <div class={isChoosing ? "link-site choosing" : "link-site"}>
        <Players offers={offers} only={choice.only} setOnly={setOnly} />
        {status === "playing" && <Mood offers={offers} />}
        <Feed offers={offers} only={choice.only} />
      </div>
      <Ticker session={session} lines={2} />
      {isChoosing && plea !== "remove" && (
        <Actions offers={offers} callAdmins={() => setPlea("undecided")} />
      )}
      {session.hasBar && <Bar session={session} {...promptFor(offers, plea, setPlea)} />}
    </>
  );
}
