import { gameOf } from "../games";
import { Radios, Select } from "./fields";
import { t } from "./i18n";
import type { Session } from "./session";

export function TableSettings({ session }: { session: Session }) {
  const { table } = session;
  const field = (name: string, value: string | undefined, values: string[]) => ({
    label: t(`setting-${name}`),
    value: value ?? "",
    disabled: !session.isHost,
    choices: values.map((each) => ({ value: each, label: t(`setting-${name}-${each}`) })),
    onChange: (chosen: string) => session.command("configure", { settings: { [name]: chosen } }),
  });
  const pace = field("pace", table.pace, ["fair", "quick"]);
  return (
    <>
      {gameOf(table.game).hasWindows && (
        <>
          <Radios
            {...pace}
            choices={pace.choices.map((c) => ({ ...c, hint: t(`setting-pace-${c.value}-hint`) }))}
          />
          <Select {...field("windows", table.settings.windows, ["slow", "normal", "fast"])} />
        </>
      )}
      <Select {...field("bots", table.settings.bots, ["slow", "normal", "fast", "instant"])} />
    </>
  );
}
