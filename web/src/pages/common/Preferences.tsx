import { cues } from "../../table/cues";
import { Switch } from "../../ui/fields";
import { isMild, loadWords, t } from "../../ui/i18n";
import { LanguageSwitch } from "../../ui/widgets";

/** Swaps the games' crude words for mild ones, on this device. */
export function MildSwitch() {
  const set = (mild: boolean) => {
    isMild.value = mild;
    loadWords();
  };
  return <Switch label={t("table-mild")} value={isMild.value} onChange={set} />;
}

/** What holds for this device alone. */
export function Preferences() {
  return (
    <>
      <div class="field">
        <span>{t("table-language")}</span>
        <LanguageSwitch />
      </div>
      <MildSwitch />
      {Object.entries(cues).map(([name, cue]) => (
        <Switch
          key={name}
          label={t(`cue-${name}`)}
          value={cue.value}
          onChange={(on) => {
            cue.value = on;
          }}
        />
      ))}
    </>
  );
}
