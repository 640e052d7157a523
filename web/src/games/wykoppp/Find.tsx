import type { Move } from "../../table/traits";
import { t } from "../../ui/i18n";
import { classes, Icon, SeatName } from "../../ui/widgets";
import type { OwnedFind } from "./folding";
import type { Offers } from "./offers";
import { Remarks } from "./Remarks";
import { FindCard, VoteBox } from "./site/parts";

const DECISIVE_VOTES = 5;
const SOURCES = 8;
// From the left. One that comes or goes in mid-turn must not move those that stay.
const SIGNS = { remove_comment: "−", add_comment: "+", bury: "▼", dig: "▲" };

/** How far a find has come towards the front page, or towards the grave. */
function Track({ votes }: { votes: number }) {
  return (
    <span
      class={classes("track", votes < 0 && "down")}
      role="img"
      aria-label={t("wykoppp-votes", { amount: votes })}
    >
      {Array.from({ length: DECISIVE_VOTES }, (_, cell) => (
        <span key={cell} class={classes(cell < Math.abs(votes) && "filled")} />
      ))}
    </span>
  );
}

/** A find, with a button for each move that the server offers on it. */
export function Find(props: { offers: Offers; find: OwnedFind; onWrite?(): void }) {
  const { offers, find, onWrite } = props;
  const { session, view } = offers;
  const headline = t(`wykoppp-headline-${find.headline}`);
  const button = (name: string, label: string, sign: string, move: Move) => {
    const onClick = offers.offer(...move);
    return (
      onClick && (
        <button
          key={name}
          type="button"
          name={name}
          data-repeats={name in SIGNS || undefined}
          aria-label={`${label}: ${headline}`}
          onClick={onClick}
        >
          {sign}
        </button>
      )
    );
  };
  const remove = t("wykoppp-request-remove");
  const controls = (
    <>
      {onWrite && (
        <button type="button" name="write" onClick={onWrite}>
          <Icon name="quill-ink" />
          {t("wykoppp-write")}
        </button>
      )}
      {Object.entries(SIGNS).map(([verb, sign]) =>
        button(verb, t(`wykoppp-move-${verb}`), sign, [verb, find.id]),
      )}
      {offers.request === "remove" &&
        button("remove", remove, remove, ["admin", "remove", find.id])}
    </>
  );
  const crown = find.front ? <Icon name={find.hot ? "flame" : "spade"} /> : undefined;
  return (
    <FindCard
      id={find.id}
      class={classes("find", find.owner === view.seat && "mine")}
      isFront={find.front}
      box={<VoteBox votes={find.votes}>{crown}</VoteBox>}
      headline={headline}
      controls={controls}
    >
      <small class="byline">
        <SeatName seat={find.owner} name={session.nameOf(find.owner)} />
        {!find.front && <Track votes={find.votes} />}
        {find.comments > 0 && (
          <span role="img" aria-label={t("wykoppp-comments", { amount: find.comments })}>
            <Icon name="chat-bubble" /> {find.comments}
          </span>
        )}
        {find.worth > 1 && <b>{t("wykoppp-points", { amount: find.worth })}</b>}
        {find.hot && <b class="hot">{t("wykoppp-hot")}</b>}
        <span class="source">{t("wykoppp-source", { number: find.headline % SOURCES })}</span>
      </small>
      <Remarks lines={session.chat.value.filter((line) => line.about === find.id)} />
    </FindCard>
  );
}
