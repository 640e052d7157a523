import { useState } from "preact/hooks";
import { gameOf } from "../games";
import { Switch } from "./fields";
import { t } from "./i18n";
import { linkTo } from "./router";
import type { Session } from "./session";
import { TableSettings } from "./TableSettings";
import { Dialog, LanguageSwitch } from "./widgets";

export function Menu({ session, onClose }: { session: Session; onClose(): void }) {
  const { table } = session;
  const [isSure, setSure] = useState(false);
  const isPlaying =
    table.status === "playing" &&
    table.seat !== null &&
    !gameOf(table.game).isOut(table, table.seat);
  const resign = () => {
    session.command("resign");
    onClose();
  };
  return (
    <Dialog title={t("table-code", { code: table.code })} onClose={onClose}>
      <div class="field">
        <span>{t("table-language")}</span>
        <LanguageSwitch />
      </div>
      {isPlaying && gameOf(table.game).hasWindows && (
        <Switch
          label={t("table-ask-mine")}
          value={table.asks === "mine"}
          onChange={(mine) => session.command("ask", { about: mine ? "mine" : "all" })}
        />
      )}
      {session.isHost && <TableSettings session={session} />}
      <div class="buttons">
        <a class="button" {...linkTo("")}>
          {t("table-home")}
        </a>
        {isPlaying && (
          <button type="button" class="danger" onClick={isSure ? resign : () => setSure(true)}>
            {isSure ? t("table-resign-sure") : t("table-resign")}
          </button>
        )}
      </div>
      <small>
        {t(`${table.game}-credit`)} {t("home-credits")}
      </small>
    </Dialog>
  );
}
