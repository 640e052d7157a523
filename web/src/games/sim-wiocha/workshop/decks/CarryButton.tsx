import { useState } from "preact/hooks";
import type { Carried, Deck } from "../../../../protocol";
import { t } from "../../../../ui/i18n";
import { CarryOver } from "../../../editions";
import { addTo, myCards, type Pack } from "../myPack";
import { ROUTE } from "../review";
import { newId } from "../work";

/** Copies a first-edition deck to the second edition's workshop, and opens it there. */
export function CarryButton({ deck, onCarried }: { deck: Deck; onCarried(id: string): void }) {
  const [isOpen, setOpen] = useState(false);
  const carry = ({ deck: { id: _id, edition: _edition, ...fields }, cards }: Carried) => {
    const fresh = newId();
    onCarried(fresh);
    addTo("second", { cards: cards as Pack["cards"], decks: { [fresh]: fields } });
  };
  return (
    <>
      <button type="button" name="carry-over" onClick={() => setOpen(true)}>
        {t("workshop-carry")}
      </button>
      {isOpen && (
        <CarryOver
          route={`${ROUTE}/carry-deck`}
          job={{ pack: myCards("second"), source: myCards("first") }}
          deck={deck}
          onCarry={carry}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
