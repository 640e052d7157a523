import { useEffect, useRef, useState } from "preact/hooks";
import { Bar, type BarButton, cancelButton, type Prompt, undoButton } from "../../table/Bar";
import { Ticker } from "../../table/Log";
import type { Session } from "../../table/session";
import { isShared } from "../../table/sharedDevice";
import { Die } from "../../ui/Die";
import { t } from "../../ui/i18n";
import { classes, Icon, SeatName, Ticking } from "../../ui/widgets";
import { Actions } from "./Actions";
import { Feed } from "./Feed";
import { type Offers, offersOf, type Request } from "./offers";

type Plea = Request | "undecided" | undefined;

function Players(props: { offers: Offers; only?: number; setOnly(seat?: number): void }) {
  const { view, session, offer, request } = props.offers;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.children[view.active]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [view.active]);
  return (
    <ul class="players" ref={list}>
      {view.players.map((player, seat) => {
        const ban = request === "ban" ? offer("admin", "ban", seat) : undefined;
        const isOnly = props.only === seat;
        return (
          <li key={seat}>
            <button
              type="button"
              class={classes(seat === view.active && "active", ban && "lit", player.out && "out")}
              aria-pressed={ban ? undefined : isOnly}
              onClick={ban ?? (() => props.setOnly(isOnly ? undefined : seat))}
            >
              <span class="who">
                {seat === view.active && "▸ "}
                <SeatName seat={seat} name={session.nameOf(seat)} />
                {seat === view.seat && <small> ({t("lobby-you")})</small>}
              </span>
              <b>
                <Ticking value={player.score} />
              </b>
              <small role="img" aria-label={t("wykoppp-followers", { amount: player.followers })}>
                <Icon name="three-friends" /> {player.followers}
              </small>
              {player.banned && <span class="badge">{t("wykoppp-banned")}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Mood({ offers: { session, view, offer } }: { offers: Offers }) {
  const log = session.log.value;
  const lastRoll = log.findLastIndex((entry) => entry.kind !== "mood" && "roll" in entry.data);
  const values = { roll: view.mood, bonus: view.bonus_action ?? "" };
  const emptyGlass = offer("empty_glass");
  const action = log[lastRoll];
  return (
    <section class="mood">
      <Die key={`${view.round}-${view.active}`} roll={view.mood} />
      <div>
        <h2>{t("wykoppp-mood", values)}</h2>
        <small>{t("wykoppp-mood-effect", values)}</small>
      </div>
      {action && (
        <span class="last-roll">
          <small>
            <SeatName seat={action.seat ?? 0} name={session.nameOf(action.seat ?? 0)} />
            <br />
            {t(`wykoppp-move-${action.kind}`)}
          </small>
          <Die key={lastRoll} roll={action.data.roll as number} />
        </span>
      )}
      {emptyGlass && (
        <button
          type="button"
          name="empty_glass"
          aria-label={t("wykoppp-move-empty_glass")}
          onClick={emptyGlass}
        >
          <Icon name="glass-shot" />
        </button>
      )}
    </section>
  );
}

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
  return (
    <>
      <Players offers={offers} only={choice.only} setOnly={setOnly} />
      {status === "playing" && <Mood offers={offers} />}
      <Feed offers={offers} only={choice.only} />
      <Ticker session={session} lines={3} />
      {awaited && offers.view.phase === "action" && plea !== "remove" && (
        <Actions offers={offers} callAdmins={() => setPlea("undecided")} />
      )}
      {session.hasBar && <Bar session={session} {...promptFor(offers, plea, setPlea)} />}
    </>
  );
}
