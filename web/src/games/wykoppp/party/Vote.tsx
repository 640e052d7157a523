import { useState } from "preact/hooks";
import { api, report } from "../../../net/api";
import type { PartyFind, PartyTurn, PartyView } from "../../../protocol";
import { Bar } from "../../../table/Bar";
import { Die } from "../../../ui/Die";
import { signed, t } from "../../../ui/i18n";
import { recall, remember } from "../../../ui/storage";
import { toast } from "../../../ui/Toast";
import { classes, Dialog } from "../../../ui/widgets";
import { VoteBox } from "../site/parts";
import { Comment, Report } from "./Errand";
import { Find } from "./Find";
import { useKept } from "./hooks";
import { offered, type Props, say, viewOf } from "./party";

/** The new finds first. Within a round, the order is the server's shuffle. */
export const newestFirst = (view: PartyView) => [...view.queue].sort((a, b) => b.round - a.round);

/** A find's box before the count: what it kept from the last round, or a question mark. */
export const Uncounted = ({ find, view }: { find: PartyFind; view: PartyView }) => (
  <VoteBox votes={find.round < view.round ? find.votes : undefined} />
);

function Ballot({ session, find }: Props & { find: PartyFind }) {
  const view = viewOf(session);
  const turn = view.turn as PartyTurn;
  const [isBurying, setBurying] = useState(false);
  const isMine = view.players[view.seat ?? 0]?.finds.some(({ id }) => id === find.id);
  const given =
    turn.digs.filter((id) => id === find.id).length -
    turn.buries.filter(([id]) => id === find.id).length;
  const buries = offered(view, "bury", find.id);
  const button = (verb: "dig" | "bury", sign: number, vote: () => void) => {
    const isOpen = offered(view, verb, find.id).length > 0;
    const isGiven = given * sign > 0;
    const onClick = () => {
      if (isOpen) vote();
      else if (given) session.play(["take_back", find.id]);
      else toast(say("none-left"));
    };
    return (
      <button
        type="button"
        name={verb}
        class={classes(verb, !isOpen && !isGiven && "spent")}
        aria-pressed={isGiven}
        onClick={onClick}
      >
        {isGiven ? signed(given) : sign > 0 ? "▲" : "▼"} {t(`wykoppp-move-${verb}`)}
      </button>
    );
  };
  return (
    <Find
      session={session}
      find={find}
      box={<Uncounted find={find} view={view} />}
      class={classes(isMine && "own", given > 0 && "dug", given < 0 && "buried")}
    >
      {isMine ? (
        <small>{say("yours")}</small>
      ) : (
        <div class="ballot">
          {button("dig", 1, () => session.play(["dig", find.id]))}
          {button("bury", -1, () => setBurying(true))}
          {given !== 0 && (
            <button
              type="button"
              name="take_back"
              onClick={() => session.play(["take_back", find.id])}
            >
              {t("wykoppp-move-take_back")}
            </button>
          )}
        </div>
      )}
      {isBurying && (
        <Dialog title={say("why-bury")} onClose={() => setBurying(false)}>
          {buries.map((move) => (
            <button
              key={move[2]}
              type="button"
              name="reason"
              onClick={() => {
                setBurying(false);
                session.play(move);
              }}
            >
              {say(`reason-${move[2]}`)}
            </button>
          ))}
        </Dialog>
      )}
    </Find>
  );
}

/** The queue to dig and bury, and then the comment or the request that the action gave. */
export function Vote({ session }: Props) {
  const view = viewOf(session);
  const turn = view.turn as PartyTurn;
  const about = `${session.table.code} ${view.round} ${view.seat}`;
  const [hasVoted, setVoted] = useKept("voted", about, false);
  const errand = ["add_comment", "request"].find((verb) => offered(view, verb).length);
  if (hasVoted && errand) {
    const Errand = errand === "request" ? Report : Comment;
    return <Errand session={session} about={about} onBack={() => setVoted(false)} />;
  }
  const next = {
    name: errand ? "errand" : "done",
    label: errand ? say(`next-${errand}`) : t("wykoppp-move-done"),
    primary: !offered(view, "dig").length,
    onClick: () => (errand ? setVoted(true) : session.play(["done"])),
  };
  return (
    <>
      <div class="party-stage">
        {turn.roll > 0 && (
          <p class="party-mood">
            <Die roll={turn.roll} />
            {say("rolled", { action: turn.action ?? "", amount: turn.amount })}
          </p>
        )}
        {newestFirst(view).map((find) => (
          <Ballot key={find.id} session={session} find={find} />
        ))}
      </div>
      <Bar
        session={session}
        title={say("vote")}
        hint={say("votes-left", { digs: turn.digs_left, buries: turn.buries_left })}
        buttons={[next]}
      />
    </>
  );
}

function voter() {
  const id = recall("party-voter", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  remember("party-voter", id);
  return id;
}

/** A spectator's one vote. */
export function Applause({ session }: Props) {
  const view = viewOf(session);
  const { code } = session.table;
  const [chosen, setChosen] = useKept("applause", `${code} ${view.round}`, 0);
  const applaud = (find: number) =>
    api(`tables/${code}/applause`, { voter: voter(), find }).then(() => setChosen(find), report);
  return (
    <>
      <div class="party-stage">
        {newestFirst(view).map((find) => (
          <Find
            key={find.id}
            session={session}
            find={find}
            box={<Uncounted find={find} view={view} />}
            class={classes(chosen === find.id && "dug")}
          >
            <div class="ballot">
              <button
                type="button"
                name="applaud"
                class="dig"
                aria-pressed={chosen === find.id}
                onClick={() => applaud(find.id)}
              >
                {say("applaud")}
              </button>
            </div>
          </Find>
        ))}
      </div>
      <Bar session={session} title={say("audience")} />
    </>
  );
}
