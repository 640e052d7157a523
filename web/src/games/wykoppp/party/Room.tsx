// What the room looks at while people are busy: on the TV, and on the phones of those who are done.

import { t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { classes, Icon, SeatName } from "../../../ui/widgets";
import { Find, Who } from "./Find";
import { useClock, useFit, useSound } from "./hooks";
import { namesOf, type Props, say, seatsWhere, viewOf } from "./party";
import { newestFirst, Uncounted } from "./Vote";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;
const FRONT_PAGES_SHOWN = 2;
const LEGIBLE_FINDS = 8; // from across a room. Past that, the older ones are only on the phones

/** The phase's name for the whole room, with its clock. */
export function Call({ session }: Props) {
  const left = useClock(session, (_, left) => Math.max(Math.ceil(left), 0), undefined);
  const { phase } = viewOf(session);
  useSound(session, left, left && left <= TICKING_SECONDS ? "tick" : undefined);
  return (
    <header class="party-call">
      <div>
        <h2>{say(`call-${phase}`)}</h2>
        <p>{say(`call-${phase}-how`)}</p>
      </div>
      {left !== undefined && (
        <span role="timer" class={classes("party-clock", left <= HURRY_SECONDS && "hurry")}>
          {left}
        </span>
      )}
    </header>
  );
}

/** Who is still busy, and who is done. */
export function Faces({ session }: Props) {
  const view = viewOf(session);
  const asked = seatsWhere(view, ({ out, duty }) => !out && !(duty && view.phase === "post"));
  const busy = seatsWhere(view, (player) => player.busy);
  useSound(session, busy.length, busy.length < asked.length ? "up" : "news");
  return (
    <ul class={`party-faces in-${view.phase}`}>
      {asked.map((seat) => (
        <li key={seat} class={busy.includes(seat) ? "busy" : "ready"}>
          <Portrait seat={seat} />
          <i role="img" aria-label={say(busy.includes(seat) ? "busy" : "ready")}>
            {busy.includes(seat) ? "…" : <Icon name="check-mark" />}
          </i>
          <SeatName seat={seat} name={session.nameOf(seat)} />
        </li>
      ))}
    </ul>
  );
}

/** Who runs the site in this round, and what is out of order. */
export function Notices({ session }: Props) {
  const view = viewOf(session);
  const admins = seatsWhere(view, (player) => player.duty);
  const duty = view.players[view.seat ?? -1]?.duty;
  const blocked = view.blocked.map((action) => t(`wykoppp-move-${action}`)).join(", ");
  if (!admins.length && !blocked) return null;
  return (
    <p class="party-notice">
      <Icon name="police-badge" />
      <span>
        {duty && say("your-duty", { why: duty })}
        {!duty && admins.length > 0 && say("on-duty", { names: namesOf(session, admins) })}{" "}
        {blocked && say("blocked", { action: blocked })}
      </span>
    </p>
  );
}

/** The wait for the posts, with the latest of the front page to read meanwhile. */
export function Posting({ session }: Props) {
  const { players } = viewOf(session);
  const fronts = players
    .flatMap(({ finds }, seat) =>
      finds.filter(({ front }) => front).map((find) => ({ find, seat })),
    )
    .sort((a, b) => b.find.id - a.find.id);
  return (
    <div class="party-stage" ref={useFit<HTMLDivElement>(session)}>
      <Faces session={session} />
      <Notices session={session} />
      {fronts.length === 0 && (
        <ol class="party-steps">
          {["post", "vote", "reveal"].map((phase) => (
            <li key={phase}>{say(`step-${phase}`)}</li>
          ))}
        </ol>
      )}
      {fronts.slice(0, FRONT_PAGES_SHOWN).map(({ find, seat }) => (
        <Find key={find.id} session={session} find={find} isFront>
          <small>
            {t("wykoppp-front-page")} · <Who session={session} seat={seat} />
          </small>
        </Find>
      ))}
    </div>
  );
}

/** The queue, for everybody to read together. */
export function Voting({ session }: Props) {
  const view = viewOf(session);
  const isCrowded = session.mode === "tv" && view.queue.length > LEGIBLE_FINDS;
  const finds = newestFirst(view).filter(({ round }) => !isCrowded || round === view.round);
  return (
    <div class="party-stage" ref={useFit<HTMLDivElement>(session)}>
      <Faces session={session} />
      <div class={classes("party-queue", finds.length > 5 && "long")}>
        {finds.map((find) => (
          <Find
            key={find.id}
            session={session}
            find={find}
            box={<Uncounted find={find} view={view} />}
            class={classes(find.round < view.round && "older")}
          />
        ))}
      </div>
    </div>
  );
}
