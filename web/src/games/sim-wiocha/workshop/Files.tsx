import { useState } from "preact/hooks";
import { api, reasonFor, request, saveFile } from "../../../net/api";
import type { Upload } from "../../../protocol";
import { readBackup, workshopBackup } from "../../../ui/backupFile";
import { FileButton } from "../../../ui/fields";
import { t } from "../../../ui/i18n";
import { Faults } from "../../../ui/widgets";
import { EDITIONS, type Edition } from "../../editions";
import { compare, loadedShelves } from "./comparing";
import { ImportPreview } from "./ImportPreview";
import { type Arrival, shelvesIn } from "./importing";
import { change, myEdition, myPack, type Pack, packOf, work } from "./myPack";
import { ROUTE } from "./review";

const FORMATS = ["xlsx", "csv", "toml"];

/** Made in the page, so that neither a fault in the work nor a lost connection can stop it. */
const backUp = () => saveFile(...workshopBackup(work.value));

function readPack(file: File) {
  const mine = new Blob([JSON.stringify({ packs: EDITIONS.map(packOf) })]);
  const route = `${ROUTE}/read-pack?file=${encodeURIComponent(file.name)}&work=${mine.size}`;
  return api<Upload & Pack>(route, new Blob([mine, file]));
}

/** Loads what was chosen, as one step to undo, and says what happened. */
function load(chosen: Arrival[]) {
  const taken = chosen.filter(({ take }) => take !== "mine");
  const editions = EDITIONS.filter((each) => taken.some(({ edition }) => edition === each));
  if (editions.length) change(loadedShelves(chosen));
  const decks = taken.filter(({ section }) => section === "decks").length;
  const news = t("workshop-read", { cards: taken.length - decks, decks });
  const [edition] = editions;
  if (!edition || editions.includes(myEdition.value)) return news;
  myEdition.value = edition;
  return `${news} ${t("workshop-switched", { edition })}`;
}

/** The tab for backups, and for packs on their way in and out. */
export function Files() {
  const [outcome, setOutcome] = useState({ news: "", failure: "" });
  const [found, setFound] = useState<Arrival[]>();
  const [warnings, setWarnings] = useState<string[]>([]);
  const fail = (fault: unknown) => setOutcome({ news: "", failure: reasonFor(fault) });
  const read = async (file: File) => {
    const stored = readBackup(await file.text());
    const backup = stored instanceof Map ? shelvesIn(stored, EDITIONS) : stored;
    setOutcome({ news: "", failure: typeof backup === "string" ? t(`import-${backup}`) : "" });
    if (typeof backup === "string") return;
    const pack = backup ? undefined : await readPack(file);
    const shelves: [Edition, Pack][] = pack ? [[pack.edition, pack]] : (backup ?? []);
    setWarnings(pack?.warnings ?? []);
    setFound((await Promise.all(shelves.map(compare))).flat());
  };
  const downloads = (name: string, whole: boolean) => (
    <div class="buttons">
      {FORMATS.map((format) => {
        const write = () =>
          request(`${ROUTE}/write-pack`, { pack: myPack.value, format, whole }).then(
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
      <h2>{t("workshop-backup-title")}</h2>
      <p>{t("workshop-files-mine")}</p>
      <button type="button" name="backup" class="primary" onClick={backUp}>
        {t("workshop-backup")}
      </button>
      <p>{t("workshop-files-read")}</p>
      <FileButton label={t("pack-load")} onPick={(file) => read(file).catch(fail)} />
      <p role="status">
        <b>{outcome.news}</b>
      </p>
      <Faults text={outcome.failure} />
      <h2>{t("workshop-sheets-title")}</h2>
      <p>{t("workshop-files-own")}</p>
      {downloads("pack", false)}
      <p>{t("workshop-files-all")}</p>
      {downloads("sim-wiocha", true)}
      {found && (
        <ImportPreview
          found={found}
          warnings={warnings}
          onClose={() => setFound(undefined)}
          onLoad={(chosen) => {
            setOutcome({ news: load(chosen), failure: "" });
            setFound(undefined);
          }}
        />
      )}
    </div>
  );
}
