import { t } from "./i18n";
import { playerName } from "./storage";

export function NameField() {
  return (
    <label class="stacked">
      <span>{t("home-name")}</span>
      <input
        name="name"
        maxLength={24}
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

export const chosenName = () => playerName.value.trim() || t("home-default-name");
