import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { useApi } from "../../net/api";
import type { BroughtView, Deck, Face } from "../../protocol";
import type { Session } from "../../table/session";
import { local, t } from "../../ui/i18n";
import { Dialog } from "../../ui/widgets";

const MOST_NAMED = 6;

interface SeatProps {
  session: Session;
  index: number;
}

/** The first seat whose cards wait for the host's answer, or -1. */
export const seatAwaitingConsent = ({ table }: Session) =>
  table.seats.findIndex(({ brought }) => brought && !brought.is_allowed);

/** The cards that came with a seat's deck, and for the host, the question whether they may stay. */
export function BroughtDialog(props: SeatProps & { brought: BroughtView; onClose(): void }) {
  const { session, index, brought, onClose } = props;
  const { code, game, seats } = session.table;
  const { CardList } = gameOf(game).workshop ?? {};
  const faces = useApi<Face[]>(`workshop/tables/${code}/brought?digest=${brought.digest}`);
  const deck = local((seats[index]?.own_deck as Deck | null)?.name);
  const answer = (allow: boolean) => () => {
    session.command("consent", { target: index, digest: brought.digest, allow });
    onClose();
  };
  return (
    <Dialog title={t("lobby-brought-title", { deck })} class="brought" onClose={onClose}>
      {faces && CardList && <CardList faces={faces} />}
      {faces && session.isHost && !brought.is_allowed && (
        <div class="buttons">
          <button type="button" name="decline" onClick={answer(false)}>
            {t("lobby-brought-decline")}
          </button>
          <button type="button" name="allow" class="primary" onClick={answer(true)}>
            {t("lobby-brought-allow")}
          </button>
        </div>
      )}
    </Dialog>
  );
}

/** Under a seat's deck: what it has brought, or why it is not the one that was picked. */
export function DeckNotes({ session, index }: SeatProps) {
  const { brought, lost_deck: lost } = session.table.seats[index] ?? {};
  const [isOpen, setOpen] = useState(false);
  if (lost) {
    return (
      <p class="deck-note" role="status">
        {t(`lobby-lost-${lost.why}`, { deck: local(lost.name) })}
      </p>
    );
  }
  if (!brought?.cards.length) return null;
  const names = brought.cards.map((name) => local(name));
  const cards = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
  return (
    <div class="deck-note">
      <span role="status">
        {t("lobby-brings", { cards })} {!brought.is_allowed && <b>{t("lobby-brought-waits")}</b>}
      </span>
      <button type="button" name="brought" onClick={() => setOpen(true)}>
        {t("lobby-brought-see")}
      </button>
      {isOpen && (
        <BroughtDialog
          key={brought.digest}
          {...{ session, index, brought }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
