import { useState } from "preact/hooks";
import { reasonFor, request, saveFile, useApi } from "../net/api";
import type { Deck, GameInfo, TableView } from "../protocol";
import { NumberField, Select, Switch } from "../ui/fields";
import { language, local, t } from "../ui/i18n";
import { preference } from "../ui/storage";
import { Faults } from "../ui/widgets";
import { type Edition, EditionSelect } from "./editions";
import type { OwnDecks } from "./module";

// A printer's offset is found once, and then stays.
const layout = preference("print", {
  paper: "a4",
  players: 4,
  backs: false,
  offset_x: 0,
  offset_y: 0,
  save_ink: false,
  extras: true,
});

interface PrintFormProps {
  game: string;
  pack?: { edition: Edition; cards: object; decks: OwnDecks };
  /** The table whose cards and decks are printed, if its game has any. */
  table?: TableView;
}

/** The seats' own come first. Several seats may play the same deck. */
function decksAt({ seats }: TableView, offered: Deck[]) {
  const playable = seats.filter(
    ({ own_deck, brought }) => own_deck && brought?.is_allowed !== false,
  );
  const decks = [...playable.map(({ own_deck }) => own_deck as Deck), ...offered];
  return [...new Map(decks.map((deck) => [JSON.stringify(deck), deck])).values()];
}

/** Orders a game's print-and-play PDF, with a workshop's cards and decks if `pack` is given. */
export function PrintForm({ game, pack, table }: PrintFormProps) {
  const [picked, setPicked] = useState<Edition>("second");
  const edition = pack?.edition ?? picked;
  const info = useApi<GameInfo[]>(`games?edition=${edition}`)?.find((each) => each.id === game);
  const [choice, setChoice] = useState({ deck: "0", language: String(language.value) });
  const [status, setStatus] = useState({ isBusy: false, failure: "" });
  const at = table?.edition ? table : undefined;
  const offered = useApi<Deck[]>(at && `tables/${at.code}/decks`);
  if (!info || (at && !offered)) return null;
  const own = Object.entries(pack?.decks ?? {}).map(([id, deck]) => ({ ...deck, id }));
  const decks = at ? decksAt(at, offered ?? []) : [...own, ...(info.decks as Deck[])];
  const order = layout.value;
  const field = <K extends keyof typeof order>(name: K) => ({
    label: t(`print-option-${name}`),
    value: order[name],
    onChange(value: (typeof order)[K] | null) {
      if (value !== null) layout.value = { ...order, [name]: value };
    },
  });
  const shapeOf = (name: string) => info.print_fields.find((each) => each.name === name);
  const number = (name: "players" | "offset_x" | "offset_y") => ({
    ...field(name),
    min: shapeOf(name)?.min,
    max: shapeOf(name)?.max,
  });
  const print = async (event: Event) => {
    event.preventDefault();
    setStatus({ isBusy: true, failure: "" });
    const job = {
      pack: at ? undefined : { edition, cards: pack?.cards },
      deck: decks[Number(choice.deck)],
      order: { ...order, language: choice.language },
    };
    const route = `workshop/${at ? `tables/${at.code}` : game}/print`;
    try {
      saveFile(`${game}.pdf`, await (await request(route, job)).blob());
      setStatus({ isBusy: false, failure: "" });
    } catch (fault) {
      setStatus({ isBusy: false, failure: reasonFor(fault) });
    }
  };
  const named = (pairs: string[][]) => pairs.map(([value = "", label = ""]) => ({ value, label }));
  return (
    <form class="print" onSubmit={print}>
      {decks.length > 0 && !pack && !at && (
        <EditionSelect
          game={game}
          value={picked}
          onChange={(to) => {
            setPicked(to);
            setChoice({ ...choice, deck: "0" });
          }}
        />
      )}
      {decks.length > 0 && (
        <Select
          label={t("print-what")}
          value={choice.deck}
          onChange={(deck) => setChoice({ ...choice, deck })}
          choices={named([
            ...decks.map((deck, index) => [String(index), local(deck.name)]),
            ["all", t("print-all")],
          ])}
        />
      )}
      <Select
        label={t("table-language")}
        value={choice.language}
        choices={named([
          ["pl", "Polski"],
          ["en", "English"],
        ])}
        onChange={(to) => setChoice({ ...choice, language: to })}
      />
      <Select
        {...field("paper")}
        choices={named([
          ["a4", "A4"],
          ["letter", "Letter"],
        ])}
      />
      <NumberField {...number("players")} />
      <Switch {...field("extras")} />
      <Switch {...field("save_ink")} />
      {decks.length > 0 && <Switch {...field("backs")} />}
      {decks.length > 0 && order.backs && (
        <>
          <NumberField {...number("offset_x")} step={0.1} />
          <NumberField {...number("offset_y")} step={0.1} />
        </>
      )}
      <button type="submit" name="pdf" class="primary" disabled={status.isBusy}>
        {status.isBusy ? t("print-working") : t("print-download")}
      </button>
      <small>{t("print-scale")}</small>
      <Faults text={status.failure} />
    </form>
  );
}
