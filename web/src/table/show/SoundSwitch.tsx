import { t } from "../../ui/i18n";
import { IconButton } from "../../ui/widgets";
import type { Session } from "../session";
import { isSoundAllowed, soundChoice } from "./sounds";

/** For a screen that nobody need touch, which is silent until somebody does. */
export function SoundSwitch({ session }: { session: Session }) {
  const isOn = session.isAudible && isSoundAllowed.value;
  return (
    <IconButton
      name="sound"
      label={isOn ? t("sound-turn-off") : t("sound-turn-on")}
      icon={isOn ? "speaker" : "speaker-off"}
      onClick={() => {
        soundChoice.value = !isOn;
      }}
    />
  );
}
