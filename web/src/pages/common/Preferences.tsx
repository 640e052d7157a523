import { cues } from "../../table/cues";
import type { Session } from "../../table/session";
import { soundChoice } from "../../table/show/sounds";
import { Switch } from "../../ui/fields";
import { isMild, loadWords, t } from "../../ui/i18n";
import { guardsTaps } from "../../ui/tapGuard";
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
export function Preferences({ session }: { session: Session }) {
  return (
    <>
      <div class="field">
        <span>{t("table-language")}</span>
        <LanguageSwitch />
      </div>
      <MildSwitch />
      <Switch
        label={t("sound-switch")}
        value={session.isAudible}
        onChange={(on) => {
          soundChoice.value = on;
        }}
      />
      <Switch
        label={t("table-tap-guard")}
        value={guardsTaps.value}
        onChange={(on) => {
          guardsTaps.value = on;
        }}
      />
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
