// What the evening's front page says, for the screen and for the picture alike.
import type { Award, PartyFind } from "../../../protocol";
import type { Session } from "../../../table/session";
import { t } from "../../../ui/i18n";
import { namesOf, partsOf, say, viewOf } from "./party";

const STORIES = 4;

export interface Story {
  find: PartyFind;
  seat: number;
}

export function eveningOf(session: Session) {
  const { players, awards, result, ranks } = viewOf(session);
  const all: Story[] = players.flatMap(({ finds }, seat) => finds.map((find) => ({ find, seat })));
  const applause = (story: Story) => session.table.party?.applause[story.find.id] ?? 0;
  const [darling] = all.filter(applause).sort((a, b) => applause(b) - applause(a));
  const audience: Award[] = darling
    ? [{ name: "audience", seat: darling.seat, amount: applause(darling), find: darling.find.id }]
    : [];
  const best = awards.find(({ name }) => name === "best")?.find;
  const stories = all
    .filter(({ find }) => find.front || find.id === best)
    .sort(
      (a, b) =>
        Number(b.find.id === best) - Number(a.find.id === best) || b.find.votes - a.find.votes,
    );
  const winners = result?.winners ?? [];
  return {
    verdict: t("over-winners", { names: namesOf(session, winners), count: winners.length }),
    winners,
    stories: stories.slice(0, STORIES),
    awards: [...audience, ...awards].map(({ name, seat, amount, find }) => ({
      name,
      seat,
      title: say(`award-${name}`),
      why:
        find && name !== "best"
          ? partsOf(session, find).join("")
          : say("award-for", { name, amount }),
    })),
    standings: players
      .map(({ score }, seat) => ({ seat, score, rank: ranks[seat] ?? 0 }))
      .sort((a, b) => a.rank - b.rank),
  };
}
