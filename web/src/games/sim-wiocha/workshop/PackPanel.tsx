import { useState } from "preact/hooks";
import { api, reasonFor } from "../../../net/api";
import type { LiveSession } from "../../../table/liveSession";
import { FileButton } from "../../../ui/fields";
import { t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { Faults } from "../../../ui/widgets";
import { EDITIONS } from "../../editions";
import { myCards } from "./myPack";

/** In the lobby: which pack the table plays with, and the host's buttons to change it. */
export function PackPanel({ session }: { session: LiveSession }) {
  const { table, isHost } = session;
  const [failure, setFailure] = useState("");
  const load = (file: string, content: Blob) =>
    api(`tables/${table.code}/pack?file=${encodeURIComponent(file)}`, content, session.token).then(
      () => setFailure(""),
      (fault) => setFailure(reasonFor(fault)),
    );
  const own = [table.edition ?? "second", ...EDITIONS]
    .map((edition) => myCards(edition))
    .find(({ cards }) => Object.keys(cards).length > 0);
  const loadMine = () => load(`${t("workshop-title")}.json`, new Blob([JSON.stringify(own)]));
  return (
    <section class="panel pack">
      <h2>{t("help-cards")}</h2>
      <p>{table.pack ? t("pack-in-use", { name: table.pack.name }) : t("pack-none")}</p>
      <div class="buttons">
        <a class="button" {...linkTo("workshop")}>
          {t("workshop-title")}
        </a>
        {isHost && own && (
          <button type="button" name="my-pack" onClick={loadMine}>
            {t("pack-mine")}
          </button>
        )}
        {isHost && (
          <FileButton
            label={t("pack-load")}
            accept=".toml,.csv,.tsv,.xlsx"
            onPick={(file) => load(file.name, file)}
          />
        )}
        {isHost && table.pack && (
          <button type="button" name="unload" onClick={() => load("none", new Blob())}>
            {t("pack-unload")}
          </button>
        )}
      </div>
      <Faults text={failure} />
    </section>
  );
}
