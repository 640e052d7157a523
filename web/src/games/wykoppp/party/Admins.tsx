import type { AdminRequest } from "../../../protocol";
import { Bar } from "../../../table/Bar";
import { Die } from "../../../ui/Die";
import { t } from "../../../ui/i18n";
import { Icon } from "../../../ui/widgets";
import { Stamp } from "../site/parts";
import { Headline, Who } from "./Find";
import { useFit, useSound } from "./hooks";
import { offered, type Props, say, viewOf, wordRequest } from "./party";
import { Notices } from "./Room";

function Ticket({
  session,
  request,
  place = 0,
}: Props & { request: AdminRequest; place?: number }) {
  const { kind, target, callers = [], verdict, roll } = request;
  const removed = viewOf(session).named.find(({ find }) => kind === "remove" && find.id === target);
  return (
    <article class={`party-ticket ${verdict ?? ""}`} style={{ "--place": place }}>
      <Icon name="whistle" />
      <div>
        <h3>{wordRequest(session, request)}</h3>
        {kind === "remove" && (
          <p>
            <Headline session={session} id={Number(target)} />{" "}
            {removed && <Who session={session} seat={removed.author} />}
          </p>
        )}
        <p class="byline">
          <small>{say(callers.length ? "asked-by" : "asked-by-nobody")}</small>
          {callers.map((seat) => (
            <Who key={seat} session={session} seat={seat} />
          ))}
        </p>
      </div>
      {Boolean(roll) && <Die roll={Number(roll)} />}
      {verdict && <Stamp>{say("verdict", { verdict })}</Stamp>}
    </article>
  );
}

/** What the admins are asked, and then what they have said and to whom. */
export function Requests({ session }: Props) {
  const { requests, phase } = viewOf(session);
  useSound(session, phase, phase === "admin" ? "siren" : "stamp");
  return (
    <div class="party-stage party-requests spotlit" ref={useFit<HTMLDivElement>(session)}>
      {phase === "verdict" ? <h2>{say("verdicts")}</h2> : <Notices session={session} />}
      {requests.map((request, place) => (
        <Ticket
          key={`${request.kind} ${request.target}`}
          session={session}
          request={request}
          place={place}
        />
      ))}
    </div>
  );
}

/** One request at a time, for somebody who is the administration. */
export function Ruling({ session }: Props) {
  const view = viewOf(session);
  const number = Number(offered(view, "grant")[0]?.[1]);
  const button = (name: string) => ({
    name,
    label: t(`wykoppp-move-${name}`),
    primary: name === "grant",
    onClick: () => session.play([name, number]),
  });
  return (
    <>
      <div class="party-stage party-requests spotlit">
        <Notices session={session} />
        <Ticket session={session} request={view.requests[number] as AdminRequest} />
      </div>
      <Bar
        key={number}
        session={session}
        title={say("rule")}
        buttons={["refuse", "grant"].map(button)}
      />
    </>
  );
}
