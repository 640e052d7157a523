import { useServerInfo } from "../../net/api";
import { t } from "../../ui/i18n";
import { playerName } from "../../ui/storage";

/** The player's name, which the device remembers. */
export function NameField() {
  const server = useServerInfo();
  return (
    <label class="stacked">
      <span>{t("home-name")}</span>
      <input
        name="name"
        maxLength={server?.name_length}
        autocomplete="nickname"
        placeholder={t("home-default-name")}
        value={playerName.value}
        onInput={(event) => {
          playerName.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}

/** What was typed as a name, or else the default one. */
export const chosenName = () => playerName.value.trim() || t("home-default-name");
