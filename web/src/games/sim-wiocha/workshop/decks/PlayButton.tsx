import { useState } from "preact/hooks";
import { api, report } from "../../../../net/api";
import { keepSeat } from "../../../../net/tokens";
import type { Seated, TableView } from "../../../../protocol";
import { language, t } from "../../../../ui/i18n";
import { go } from "../../../../ui/router";
import { playerName } from "../../../../ui/storage";
import { bringDeck } from "../../../ownWork";
import { deckWithCards, myEdition } from "../myPack";

const GAME = "sim-wiocha";

async function openLobby(id: string) {
  const edition = myEdition.value;
  const { code, token } = await api<Seated>("tables", {
    game: GAME,
    name: playerName.value.trim() || t("editor-player"),
    seats: ["human", "normal"],
    options: { edition },
    settings: { language: language.value },
  });
  keepSeat({ code, game: GAME, token });
  const table = await api<TableView>(`tables/${code}`, undefined, token);
  const bundle = deckWithCards(edition, id);
  if (bundle) await bringDeck({ table, token }, 0, bundle);
  go(`t/${code}`);
}

/** Opens a lobby with this deck picked and a bot to play against. Friends can still join it. */
export function PlayButton({ id, disabled }: { id: string; disabled: boolean }) {
  const [isOpening, setOpening] = useState(false);
  const open = async () => {
    setOpening(true);
    await openLobby(id).catch(report);
    setOpening(false);
  };
  return (
    <button
      type="button"
      name="play"
      class="primary"
      disabled={disabled || isOpening}
      onClick={open}
    >
      {t("workshop-play")}
    </button>
  );
}
