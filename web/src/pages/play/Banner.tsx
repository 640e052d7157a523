import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { type BarButton, Buttons, cancelButton } from "../../table/Bar";
import type { LiveSession } from "../../table/liveSession";
import { Select } from "../../ui/fields";
import { t } from "../../ui/i18n";
import { Dialog, Icon } from "../../ui/widgets";
import { JoinForm } from "../common/JoinForm";
import { useRematch } from "./results/rematch";

function Strip(props: { icon: string; buttons?: BarButton[]; children: ComponentChildren }) {
  return (
    <section class="banner">
      <Icon name={props.icon} />
      <p role="status">{props.children}</p>
      <Buttons buttons={props.buttons ?? []} />
    </section>
  );
}

function Latecomer({ session, seats }: { session: LiveSession; seats: number[] }) {
  const [seat, setSeat] = useState<number>();
  const choices = seats.map((each) => ({ value: String(each), label: session.nameOf(each) }));
  const sit = { name: "sit", label: t("late-sit"), onClick: () => setSeat(seats[0]) };
  return (
    <>
      <Strip icon="wooden-chair" buttons={[sit]}>
        {t("late-offer")}
      </Strip>
      {seat !== undefined && (
        <Dialog title={t("late-sit")} onClose={() => setSeat(undefined)}>
          <Select
            label={t("late-seat")}
            value={String(seat)}
            choices={choices}
            onChange={(to) => setSeat(Number(to))}
          />
          <JoinForm session={session} seat={seat} />
        </Dialog>
      )}
    </>
  );
}

/** Nobody has to sit through a game of bots. */
function OnlyBotsLeft({ session }: { session: LiveSession }) {
  const { skipping, my_seats, scenario } = session.table;
  const again = { name: "again", label: t("skip-again"), onClick: useRematch(session) };
  const onClick = () => session.command("skip");
  const skip = { name: "skip", label: t("skip-to-result"), primary: true, onClick };
  const ways = scenario ? [skip] : [again, skip];
  return (
    <Strip icon="fast-forward-button" buttons={my_seats.length && !skipping ? ways : []}>
      {skipping ? t("skip-under-way") : t("skip-only-bots")}
    </Strip>
  );
}

/** One strip above the board, for whatever matters most besides the game itself. */
export function Banner({ session }: { session: LiveSession }) {
  const { table, isHost } = session;
  const game = gameOf(table.game);
  if (table.status !== "playing") return null;
  const button = (name: string, label: string, fields?: object) => [
    { name, label, primary: true, onClick: () => session.command(name, fields) },
  ];
  const playing = [...table.seats.entries()].filter(([seat]) => !game.isOut(table, seat));

  if (table.paused) {
    const pauses = session.log.value.filter(({ kind }) => kind === "paused" || kind === "halted");
    const isStuck = pauses.pop()?.kind === "halted";
    const label = isStuck ? t("table-stuck-retry") : t("table-resume");
    return (
      <Strip icon="pause-button" buttons={isHost ? button("pause", label, { paused: false }) : []}>
        {!isStuck ? t("table-paused") : isHost ? t("table-stuck-host") : t("table-stuck")}
      </Strip>
    );
  }
  if (table.only_bots_left && (table.my_seats.length || table.skipping || session.mode === "tv")) {
    return <OnlyBotsLeft session={session} />;
  }
  const [covered] =
    playing.find(([seat, each]) => each.covered && table.my_seats.includes(seat)) ?? [];
  if (covered !== undefined) {
    const back = button("back", t("people-back"), { seat: covered });
    return (
      <Strip icon="vintage-robot" buttons={back}>
        {t("people-covered-for", { who: session.nameOf(covered) })}
      </Strip>
    );
  }
  if (table.guide && table.seat !== null && !table.party) {
    const { says, done, steps } = table.guide;
    return (
      <Strip icon="teacher">
        {says ? t(`${game.id}-guide-${says}`) : t("guide-watch")}
        <progress value={done} max={steps} aria-label={t("guide-progress")} />
      </Strip>
    );
  }
  const advice = session.advice.value;
  if (advice) {
    const follow = {
      name: "follow",
      label: t("hint-follow"),
      primary: true,
      onClick: () => session.play(advice),
    };
    const dismiss = cancelButton(() => {
      session.advice.value = undefined;
    });
    return (
      <Strip icon="light-bulb" buttons={[follow, dismiss]}>
        {t("hint-says", { move: game.describeMove(session, advice) })}
      </Strip>
    );
  }
  const deciding = game.decider?.(table) ?? (table.view as { active: number }).active;
  const seat = table.seats[deciding];
  if (seat?.away && !seat.covered) {
    const cover = isHost
      ? button("cover", t("people-cover", { who: session.nameOf(deciding) }), { target: deciding })
      : [];
    return (
      <Strip icon="night-sleep" buttons={cover}>
        {t("people-is-away", { who: session.nameOf(deciding) })}
      </Strip>
    );
  }
  const bots = playing.filter(([, each]) => each.bot).map(([index]) => index);
  const maySit =
    session.mode === "seat" && !table.my_seats.length && !table.settings.locked && !table.guide;
  return maySit && bots.length ? <Latecomer session={session} seats={bots} /> : null;
}
