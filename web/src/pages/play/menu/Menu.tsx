import { useState } from "preact/hooks";
import { gameOf } from "../../../games";
import type { LiveSession } from "../../../table/liveSession";
import { Switch } from "../../../ui/fields";
import { t } from "../../../ui/i18n";
import { linkTo } from "../../../ui/router";
import { Dialog, SureButton, Tabs } from "../../../ui/widgets";
import { Preferences } from "../../common/Preferences";
import { Invitation } from "../../common/Share";
import { TableSettings } from "../../common/TableSettings";
import { People } from "./People";

/** The dialog for a game in progress: its settings, its people and this device's preferences. */
export function Menu({ session, onClose }: { session: LiveSession; onClose(): void }) {
  const { table } = session;
  const game = gameOf(table.game);
  const [tab, setTab] = useState("game");
  const isOn = table.status === "playing";
  const isPlaying = isOn && table.seat !== null && !game.isOut(table, table.seat);
  const closing = (type: string, fields?: object) => () => {
    session.command(type, fields);
    onClose();
  };
  const tabs = { game: t("menu-game"), people: t("menu-people"), device: t("menu-device") };
  return (
    <Dialog title={t("table-code", { code: table.code })} class="menu" onClose={onClose}>
      <Tabs tabs={tabs} value={tab} onChange={setTab} />
      {tab === "game" && (
        <>
          <div class="buttons">
            {isOn && session.isHost && !table.paused && (
              <button type="button" name="pause" onClick={closing("pause")}>
                {t("table-pause")}
              </button>
            )}
            {isPlaying && (
              <SureButton
                key={table.seat}
                name="resign"
                label={t("table-resign")}
                sure={t("table-resign-sure", { who: session.nameOf(Number(table.seat)) })}
                onClick={closing("resign")}
              />
            )}
            <a class="button" {...linkTo("")}>
              {t("table-home")}
            </a>
          </div>
          {isPlaying && game.hasWindows && (
            <Switch
              label={t("table-ask-mine")}
              value={table.asks === "mine"}
              onChange={(mine) => session.command("ask", { about: mine ? "mine" : "all" })}
            />
          )}
          {table.pack && <p>{t("pack-in-use", { name: table.pack.name })}</p>}
          <TableSettings session={session} />
        </>
      )}
      {tab === "people" && (
        <>
          <People session={session} />
          <Invitation code={table.code} />
        </>
      )}
      {tab === "device" && (
        <>
          <Preferences session={session} />
          <small>
            {t(`${table.game}-credit`)} {t("home-credits")}
          </small>
        </>
      )}
    </Dialog>
  );
}
