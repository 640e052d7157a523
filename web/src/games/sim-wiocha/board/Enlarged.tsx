import { Buttons } from "../../../table/Bar";
import { t } from "../../../ui/i18n";
import { Dialog } from "../../../ui/widgets";
import { CardDetails } from "../cards/CardDetails";
import type { Control } from "../moves/control";
import { numberAt } from "../moves/intents";
import { cardsAt, isGroup, markText, type Piece, pieceOf, showsExhausted } from "../moves/lookup";
import { cardButtons } from "../moves/prompts";
import { useControl } from "../moves/useControl";

function factsOf({ session }: Control, piece: Piece, card: string) {
  const face = session.face(card);
  const numbers = isGroup(piece)
    ? t("sim-wiocha-strength-now", { attack: piece.attack, defence: piece.defence })
    : piece.to_demolish !== face.resistance &&
      t("sim-wiocha-resistance-now", { amount: piece.to_demolish });
  const rest = showsExhausted(piece, face) && t("sim-wiocha-about-exhausted");
  return [numbers, ...piece.marks.map(markText), rest].filter(Boolean);
}

/** Every card at a spot, large, with how it stands now and all that it can do. */
export function Enlarged() {
  const control = useControl();
  const { view, session, selection } = control;
  const spot = selection.enlarged;
  const cards = cardsAt(view, spot);
  const [main] = cards;
  if (!spot || !main) return null;
  const piece = pieceOf(view, numberAt(spot));
  const facts = piece ? factsOf(control, piece, main) : [];
  const buttons = spot === selection.spot ? cardButtons(control, control.options) : [];
  return (
    <Dialog title={session.cardName(main)} onClose={() => control.enlarge(undefined)}>
      <Buttons buttons={buttons} />
      {cards.map((card, index) => (
        <CardDetails key={index} face={session.face(card)}>
          {index === 0 && facts.map((fact, line) => <b key={line}>{fact}</b>)}
        </CardDetails>
      ))}
    </Dialog>
  );
}
