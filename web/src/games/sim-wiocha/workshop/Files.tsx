import { useState } from "preact/hooks";
import { api, reasonFor, request, saveFile } from "../../../net/api";
import { FileButton } from "../../../ui/fields";
import { t } from "../../../ui/i18n";
import { Faults } from "../../../ui/widgets";
import type { Edition } from "../../editions";
import { addTo, myEdition, myPack, type Pack, packOf } from "./myPack";
import { ROUTE } from "./review";

const FORMATS = ["xlsx", "csv", "toml"];

/** The tab that uploads and downloads packs. */
export function Files() {
  const [outcome, setOutcome] = useState({ news: "", failure: "" });
  const fail = (fault: unknown) => setOutcome({ news: "", failure: reasonFor(fault) });
  const read = (file: File) =>
    api<Pack & { edition: Edition }>(
      `${ROUTE}/read-pack?file=${encodeURIComponent(file.name)}`,
      file,
    ).then((pack) => {
      const { edition } = pack;
      const mine = packOf(edition);
      const clashes = (["cards", "decks"] as const).flatMap((section) =>
        Object.keys(pack[section]).filter((id) => id in mine[section]),
      );
      if (clashes.length && !confirm(t("workshop-replace", { ids: clashes.join(", ") }))) return;
      const switched = edition === myEdition.value ? "" : t("workshop-switched", { edition });
      addTo(edition, pack);
      const counts = {
        cards: Object.keys(pack.cards).length,
        decks: Object.keys(pack.decks).length,
      };
      setOutcome({ news: `${t("workshop-read", counts)} ${switched}`, failure: "" });
    }, fail);
  const downloads = (name: string, pack?: Pack) => (
    <div class="buttons">
      {FORMATS.map((format) => {
        const write = () =>
          request(`${ROUTE}/write-pack`, { pack, format, edition: myEdition.value }).then(
            async (reply) => saveFile(`${name}.${format}`, await reply.blob()),
            fail,
          );
        return (
          <button key={format} type="button" name={`${name}.${format}`} onClick={write}>
            {format.toUpperCase()}
          </button>
        );
      })}
    </div>
  );
  return (
    <div class="files">
      <p>{t("workshop-files-all")}</p>
      {downloads("sim-wiocha")}
      <p>{t("workshop-files-read")}</p>
      <FileButton label={t("pack-load")} accept=".toml,.csv,.tsv,.xlsx" onPick={read} />
      <p role="status">
        <b>{outcome.news}</b>
      </p>
      <Faults text={outcome.failure} />
      <p>{t("workshop-files-mine")}</p>
      {downloads("pack", myPack.value)}
    </div>
  );
}
