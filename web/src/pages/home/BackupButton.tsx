import { useState } from "preact/hooks";
import { report } from "../../net/api";
import { t } from "../../ui/i18n";

/** Opens the backup's dialog, which is loaded only then. */
export function BackupButton() {
  const [loaded, setLoaded] = useState<typeof import("./backup/Backup")>();
  const open = async () => {
    const module = await import("./backup/Backup");
    await module.hasWords;
    setLoaded(module);
  };
  return (
    <>
      <button type="button" name="backup" onClick={() => open().catch(report)}>
        {t("home-backup")}
      </button>
      {loaded && <loaded.Backup onClose={() => setLoaded(undefined)} />}
    </>
  );
}
