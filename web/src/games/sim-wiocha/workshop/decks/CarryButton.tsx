import { useState } from "preact/hooks";
import type { Carried, Deck } from "../../../../protocol";
import { t } from "../../../../ui/i18n";
import { CarryOver } from "../../../editions";
import { addTo, freeId, myCards, type Pack, packs } from "../myPack";
import { ROUTE } from "../review";

/** Copies a first-edition deck to the second edition's workshop, and opens it there. */
export function CarryButton({ deck, onCarried }: { deck: Deck; onCarried(id: string): void }) {
  const [isOpen, setOpen] = useState(false);
  const carry = ({ deck: { id, edition: _, ...fields }, cards }: Carried) => {
    const fresh = freeId(id, Object.keys(packs.second.value.decks));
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
