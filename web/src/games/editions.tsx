import { useEffect, useState } from "preact/hooks";
import { api, reasonFor } from "../net/api";
import type { Carried, Catalogue, DeckList } from "../protocol";
import { Select } from "../ui/fields";
import { local, t } from "../ui/i18n";
import { Dialog, Faults } from "../ui/widgets";

export type Edition = Catalogue["edition"];

/** The default one comes first. */
export const EDITIONS: Edition[] = ["second", "first"];

export const editionName = (game: string, edition: Edition) =>
  t(`${game}-option-edition-${edition}`);

/** Which of a game's sets of cards a page shows. */
export function EditionSelect(props: {
  game: string;
  value: Edition;
  onChange(to: Edition): void;
}) {
  return (
    <div class="edition">
      <Select
        label={t("edition-label")}
        value={props.value}
        choices={EDITIONS.map((value) => ({ value, label: editionName(props.game, value) }))}
        onChange={(to) => props.onChange(to as Edition)}
      />
    </div>
  );
}

interface CarryOverProps {
  /** Where the server works it out, and what it needs beside the deck. */
  route: string;
  job?: object;
  deck: DeckList;
  onCarry(carried: Carried): void;
  /** Offered where the table can play the deck's own edition instead. */
  onSwitch?(): void;
  onClose(): void;
}

/** Shows what a deck would lose and gain in another edition, before anything is changed. */
export function CarryOver({ route, job, deck, onCarry, onSwitch, onClose }: CarryOverProps) {
  const [carried, setCarried] = useState<Carried>();
  const [failure, setFailure] = useState("");
  useEffect(() => {
    api<Carried>(route, { ...job, deck }).then(setCarried, (fault) => setFailure(reasonFor(fault)));
  }, []);
  const closing = (act: () => void) => () => {
    act();
    onClose();
  };
  return (
    <Dialog title={t("carry-title", { name: local(deck.name) })} onClose={onClose}>
      {carried && (
        <>
          <p>{t("carry-to", { edition: carried.deck.edition ?? "" })}</p>
          {carried.cuts.length === 0 ? (
            <p>{t("carry-fits")}</p>
          ) : (
            <section class="cuts">
              <h3>{t("carry-cuts")}</h3>
              <ul>
                {carried.cuts.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
              <h3>{t("carry-fills")}</h3>
              <p>{carried.added.join(", ")}</p>
            </section>
          )}
          <small>{t("carry-original")}</small>
        </>
      )}
      <Faults text={failure} />
      <div class="buttons">
        {onSwitch && (
          <button type="button" name="switch-edition" onClick={closing(onSwitch)}>
            {t("carry-switch")}
          </button>
        )}
        <button
          type="button"
          name="carry"
          class="primary"
          disabled={!carried}
          onClick={closing(() => carried && onCarry(carried))}
        >
          {t("carry-confirm")}
        </button>
      </div>
    </Dialog>
  );
}
