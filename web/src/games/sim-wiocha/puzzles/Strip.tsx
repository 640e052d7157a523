import { useState } from "preact/hooks";
import type { Brief } from "../../../protocol";
import { type BarButton, Buttons } from "../../../table/Bar";
import type { LiveSession } from "../../../table/liveSession";
import { local, t } from "../../../ui/i18n";
import { go } from "../../../ui/router";
import { Dialog, IconButton } from "../../../ui/widgets";
import { Card } from "../cards/Card";
import { viewOf } from "../moves/lookup";
import { Solution } from "./Solution";

interface Props {
  session: LiveSession;
  brief: Brief;
  onClose(): void;
}

/** What the rivals began with, less what they have played. */
function heldByRivals(session: LiveSession, brief: Brief) {
  return viewOf(session).players.flatMap(({ spent, hand_size }, seat) => {
    const hand = hand_size ? [...(brief.puzzle?.hands[seat] ?? [])] : [];
    for (const card of spent) if (hand.includes(card)) hand.splice(hand.indexOf(card), 1);
    return hand;
  });
}

/** In a user's puzzle of several turns, a rival may have drawn cards that nobody has named. */
const ifNoneIsKnown = (session: LiveSession) =>
  viewOf(session).players.some(({ hand_size }, seat) => seat && hand_size)
    ? ""
    : t("puzzles-holds-nothing");

function Cards({ session, cards }: { session: LiveSession; cards: string[] }) {
  return cards.length ? (
    <div class="puzzle-cards">
      {cards.map((card, index) => (
        <Card key={index} face={session.face(card)} />
      ))}
    </div>
  ) : null;
}

function isUntouched(session: LiveSession) {
  const { attempt, can_undo, seat } = session.table;
  const { prompt, raided, players } = viewOf(session);
  const hasMoved = can_undo || prompt !== "deeds" || raided.length || players[0]?.spent.length;
  return seat === 0 && attempt === 1 && !hasMoved;
}

export function retry(session: LiveSession) {
  if (!session.isBusy.value) session.command("restart");
}

export const toTheList = (): BarButton => ({
  name: "puzzles",
  label: t("puzzles-title"),
  onClick: () => go("puzzles"),
});

function Story({ session, brief, onClose }: Props) {
  const held = heldByRivals(session, brief);
  const play = { name: "begin", label: t("puzzles-begin"), primary: true, onClick: onClose };
  return (
    <Dialog title={local(brief.title)} class="puzzle-sheet" onClose={onClose}>
      {brief.about && <p class="tale">{local(brief.about)}</p>}
      <b>{local(brief.goal ?? undefined)}</b>
      <p>{held.length ? t("puzzles-holds-these") : ifNoneIsKnown(session)}</p>
      <Cards session={session} cards={held} />
      {Boolean(brief.twist?.length) && <p>{t("puzzles-twist")}</p>}
      <Cards session={session} cards={brief.twist ?? []} />
      <small>{t("puzzles-how")}</small>
      <Buttons buttons={[toTheList(), play]} />
    </Dialog>
  );
}

function Hint({ session, brief, onClose }: Props) {
  const [isShown, setShown] = useState(false);
  const buttons: BarButton[] = [
    { name: "back", label: t("puzzles-back"), primary: true, onClick: onClose },
  ];
  const mayShow = Number(session.table.attempt) > 1 && brief.puzzle?.solution.length;
  if (mayShow && !isShown)
    buttons.unshift({ name: "solution", label: t("puzzles-show"), onClick: () => setShown(true) });
  return (
    <Dialog
      title={t(isShown ? "puzzles-solution" : "puzzles-hint")}
      class="puzzle-sheet"
      onClose={onClose}
    >
      {isShown ? (
        <Solution session={session} />
      ) : (
        <p>{brief.hint ? local(brief.hint) : t("puzzles-no-hint")}</p>
      )}
      <Buttons buttons={buttons} />
    </Dialog>
  );
}

/** The goal and the rival's cards, with the hint and the retry. A tap on it tells the story again. */
export function Strip({ session }: { session: LiveSession }) {
  const brief = session.table.scenario as Brief;
  const [dialog, setDialog] = useState(isUntouched(session) ? "story" : "");
  const props = { session, brief, onClose: () => setDialog("") };
  const cards = heldByRivals(session, brief).map(session.cardName).join(", ");
  return (
    <section class="puzzle-strip" aria-label={local(brief.title)}>
      <button type="button" name="story" class="plain" onClick={() => setDialog("story")}>
        <b>{local(brief.goal ?? undefined)}</b>
        {brief.puzzle?.hands.some((hand) => hand.length) && (
          <small>{cards ? t("puzzles-holds", { cards }) : ifNoneIsKnown(session)}</small>
        )}
      </button>
      <IconButton
        name="nudge"
        label={t("puzzles-hint")}
        icon="light-bulb"
        onClick={() => setDialog("hint")}
      />
      {session.table.seat !== null && (
        <button type="button" name="retry" onClick={() => retry(session)}>
          {t("puzzles-retry")}
        </button>
      )}
      {dialog === "story" && <Story {...props} />}
      {dialog === "hint" && <Hint {...props} />}
    </section>
  );
}
