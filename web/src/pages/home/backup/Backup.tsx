import "../../../ui/styles/import.css";
import { useState } from "preact/hooks";
import { reasonFor, saveFile } from "../../../net/api";
import { wholeBackup } from "../../../ui/backupFile";
import { FileButton } from "../../../ui/fields";
import { addWords, t } from "../../../ui/i18n";
import { keepStorage } from "../../../ui/storage";
import { Dialog, Faults } from "../../../ui/widgets";
import type { Clash } from "./merging";
import { Preview } from "./Preview";
import { type Plan, planFor } from "./restoring";

export const hasWords = addWords({
  pl: () => import("../../../../../src/remiza/locales/pl/backup.ftl?raw"),
  en: () => import("../../../../../src/remiza/locales/en/backup.ftl?raw"),
});

// Every part of the page reads its storage as it starts.
const restart = () => location.reload();

/** Downloads all that this browser holds as one file, and restores such a file. */
export function Backup({ onClose }: { onClose(): void }) {
  const [plan, setPlan] = useState<Plan>();
  const [failure, setFailure] = useState("");
  const [isRestored, setRestored] = useState(false);
  const read = async (file: File) => {
    const found = await planFor(file).catch(reasonFor);
    setFailure(typeof found === "string" ? found : "");
    if (typeof found !== "string") setPlan(found);
  };
  const restore = (taken: Clash[]) => {
    keepStorage();
    if (plan?.apply(taken)) setRestored(true);
    else setFailure(t("backup-no-room"));
    setPlan(undefined);
  };
  if (isRestored) {
    return (
      <Dialog title={t("home-backup")} onClose={restart}>
        <p role="status">{t("backup-restored")}</p>
        <button type="button" name="done" class="primary" onClick={restart}>
          {t("backup-done")}
        </button>
      </Dialog>
    );
  }
  return (
    <>
      <Dialog title={t("home-backup")} onClose={onClose}>
        <p>{t("backup-why")}</p>
        <button
          type="button"
          name="download"
          class="primary"
          onClick={() => saveFile(...wholeBackup())}
        >
          {t("workshop-backup")}
        </button>
        <small>{t("backup-private")}</small>
        <p>{t("backup-how")}</p>
        <FileButton label={t("backup-pick")} onPick={read} />
        <Faults text={failure} />
      </Dialog>
      {plan && (
        <Dialog title={t("import-title")} class="import" onClose={() => setPlan(undefined)}>
          <Preview plan={plan} onRestore={restore} />
        </Dialog>
      )}
    </>
  );
}
