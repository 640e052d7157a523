import type { FindView } from "../../protocol";
import type { Move } from "../../table/traits";
import { signed, t } from "../../ui/i18n";
import { classes, Icon, SeatName } from "../../ui/widgets";
import type { Offers } from "./offers";

const TRACK = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
const SPENDS = { dig: "▲", bury: "▼", add_comment: "+", remove_comment: "−" };

interface OwnedFind {
  owner: number;
  find: FindView;
}

function Track({ votes }: { votes: number }) {
  const isFilled = (cell: number) => cell * votes > 0 && Math.abs(cell) <= Math.abs(votes);
  return (
    <span class="track" role="img" aria-label={t("wykoppp-votes", { amount: votes })}>
      {TRACK.map((cell) => (
        <span
          key={cell}
          class={classes(!cell && "zero", isFilled(cell) && (cell > 0 ? "up" : "down"))}
        />
      ))}
    </span>
  );
}

function Find({ offers, owner, find }: OwnedFind & { offers: Offers }) {
  const headline = t(`wykoppp-headline-${find.headline}`);
  const button = (name: string, label: string, sign: string, move: Move) => {
    const onClick = offers.offer(...move);
    return (
      onClick && (
        <button
          key={name}
          type="button"
          name={name}
          aria-label={`${label}: ${headline}`}
          onClick={onClick}
        >
          {sign}
        </button>
      )
    );
  };
  const remove = t("wykoppp-request-remove");
  return (
    <li class={classes("find", find.front && "front", owner === offers.view.seat && "mine")}>
      <span class="votes" key={find.votes} aria-hidden="true">
        {find.front ? (
          <Icon name={find.hot ? "flame" : "spade"} />
        ) : (
          find.votes && signed(find.votes)
        )}
      </span>
      <div>
        <h3>{headline}</h3>
        <small>
          <SeatName seat={owner} name={offers.session.nameOf(owner)} /> ·{" "}
          <span role="img" aria-label={t("wykoppp-comments", { amount: find.comments })}>
            <Icon name="chat-bubble" /> {find.comments}
          </span>{" "}
          · {find.hot && `${t("wykoppp-hot")} · `}
          {t("wykoppp-points", { amount: find.worth })}
        </small>
        {!find.front && <Track votes={find.votes} />}
      </div>
      {Object.entries(SPENDS).map(([verb, sign]) =>
        button(verb, t(`wykoppp-move-${verb}`), sign, [verb, find.id]),
      )}
      {offers.request === "remove" &&
        button("remove", remove, remove, ["admin", "remove", find.id])}
    </li>
  );
}

/** The finds on the front page and in the queue: everybody's, or `only` one seat's. */
export function Feed({ offers, only }: { offers: Offers; only?: number }) {
  const isMine = (owner: number) => Number(owner === offers.view.seat);
  // Your own first, then the newest. Never by votes, so that nothing moves under a finger.
  const finds = offers.view.players
    .flatMap((player, owner) => player.finds.map((find) => ({ owner, find })))
    .filter(({ owner }) => only === undefined || owner === only)
    .sort((a, b) => isMine(b.owner) - isMine(a.owner) || b.find.id - a.find.id);
  const whose =
    only === undefined ? "" : ` · ${t("wykoppp-only", { who: offers.session.nameOf(only) })}`;
  const section = (name: string, front: boolean) => {
    const shown = finds.filter(({ find }) => find.front === front);
    return (
      <section>
        <h2>
          {t(`wykoppp-${name}`)}
          {whose}
        </h2>
        {shown.length === 0 && <small>{t(`wykoppp-empty-${name}`)}</small>}
        <ul>
          {shown.map((each) => (
            <Find key={each.find.id} offers={offers} {...each} />
          ))}
        </ul>
      </section>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div class="feed" tabIndex={0} data-fit>
      {section("front-page", true)}
      {section("queue", false)}
    </div>
  );
}
