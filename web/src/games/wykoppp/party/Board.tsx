import "./party.css";
import "./show.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bar } from "../../../table/Bar";
import { isShared } from "../../../table/sharedDevice";
import { t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { classes } from "../../../ui/widgets";
import { Requests, Ruling } from "./Admins";
import { FrontPage } from "./FrontPage";
import { Post } from "./Post";
import { asGains, namesOf, type Props, say, seatsWhere, viewOf } from "./party";
import { type Moment, Reveal, useMoment } from "./Reveal";
import { Call, Posting, Voting } from "./Room";
import { Scores } from "./Scores";
import { Strike } from "./Strike";
import { Applause, Vote } from "./Vote";

const isShow = ({ session }: Props) => ["reveal", "verdict"].includes(viewOf(session).phase);

/** What everybody may look at. */
function Public({ session, moment }: Props & { moment?: Moment }) {
  const { phase, result } = viewOf(session);
  if (result) return <FrontPage session={session} />;
  if (moment) return <Reveal session={session} moment={moment} />;
  if (phase === "post") return <Posting session={session} />;
  return phase === "vote" ? <Voting session={session} /> : <Requests session={session} />;
}

/** The one thing that a seat has to do now. A shared device first asks to be handed over. */
function Task({ session }: Props) {
  const { phase, seat } = viewOf(session);
  const [isHeld, setHeld] = useState(!isShared(session.table));
  const Screen = { post: Post, vote: Vote }[phase as string] ?? Ruling;
  if (isHeld) return <Screen session={session} />;
  const take = {
    name: "reveal",
    label: say("its-me"),
    primary: true,
    onClick: () => setHeld(true),
  };
  return (
    <>
      <div class="party-stage party-handover">
        <Portrait seat={seat ?? 0} />
        <h2>{t("shared-next", { who: session.nameOf(seat ?? 0) })}</h2>
        <p>{say("no-peeking")}</p>
      </div>
      <Bar session={session} title={say(`call-${phase}`)} buttons={[take]} />
    </>
  );
}

/** A show ends early once everybody has asked to go on. */
function Waiting({ session }: Props) {
  const { awaited_seats, step } = session.table;
  const names = namesOf(
    session,
    seatsWhere(viewOf(session), (player) => player.busy),
  );
  const onClick = () => {
    for (const seat of awaited_seats) session.command("moves", { seat, step, moves: [["done"]] });
  };
  if (!isShow({ session })) return <Bar session={session} title={say("waiting")} hint={names} />;
  const buttons = awaited_seats.length ? [{ name: "done", label: say("go-on"), onClick }] : [];
  return <Bar session={session} title={say(`now-${viewOf(session).phase}`)} buttons={buttons} />;
}

function Phone({ session, moment }: Props & { moment?: Moment }) {
  const { phase, round, result, moves, seat } = viewOf(session);
  const key = `${round} ${phase}`;
  if (moves.length && !isShow({ session })) return <Task key={key} session={session} />;
  if (seat === null && phase === "vote" && !result) return <Applause key={key} session={session} />;
  return (
    <>
      <Public session={session} moment={moment} />
      {!result && <Waiting session={session} />}
    </>
  );
}

/** A party, on a phone, a TV or in a replay. */
export function Board({ session }: Props) {
  const { guide, countdown } = session.table;
  const { phase, result, requests, moves } = viewOf(session);
  const moment = useMoment({ session });
  const root = useRef<HTMLDivElement>(null);
  // The frame around the board keeps its log from spoiling a show.
  useLayoutEffect(() => root.current?.closest(".table")?.setAttribute("data-party", phase));
  const isWriting = phase === "post" && moves.length > 0;
  const lesson = isWriting && moves[0]?.[0] !== "post" ? "party-action" : guide?.says;
  const verdicts = requests.flatMap((request) => asGains(request.gains));
  return (
    <div
      ref={root}
      class={classes("party", `on-${session.mode}`, countdown?.brief && "showing")}
      data-phase={result ? "over" : phase}
    >
      <div class="party-main">
        {guide && <p class="party-guide">{t(`wykoppp-guide-${lesson}`)}</p>}
        {session.mode === "tv" && !result && !isShow({ session }) && <Call session={session} />}
        {session.mode === "seat" ? (
          <Phone session={session} moment={moment} />
        ) : (
          <Public session={session} moment={moment} />
        )}
      </div>
      {session.mode === "tv" ? (
        <aside class="party-side">
          <Scores session={session} landed={verdicts} {...moment} />
          {!result && <p class="party-join">{say("join", { code: session.table.code })}</p>}
          <Strike session={session} />
        </aside>
      ) : (
        session.mode === "seat" && !isWriting && <Strike session={session} />
      )}
    </div>
  );
}
