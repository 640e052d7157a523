import { gameOf } from "../../games";
import type { Session } from "../../table/session";
import { Radios, Select, Switch } from "../../ui/fields";
import { duration, t } from "../../ui/i18n";

const CLOCKS = [0, 30, 60, 90, 180, 300, 86_400];

/** The pace, the clock and the lock. Everybody sees them, and the host changes them. */
export function TableSettings({ session }: { session: Session }) {
  const { table } = session;
  const set = (settings: object) => session.command("configure", { settings });
  const clock = table.settings.clock ?? 0;
  const field = (name: string, value: string | undefined, values: string[]) => ({
    label: t(`setting-${name}`),
    value: value ?? "",
    disabled: !session.isHost,
    choices: values.map((each) => ({ value: each, label: t(`setting-${name}-${each}`) })),
    onChange: (chosen: string) => set({ [name]: chosen }),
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
      {table.party ? (
        <Select {...field("phases", table.settings.phases, ["normal", "long", "off"])} />
      ) : (
        <>
          <Select {...field("bots", table.settings.bots, ["slow", "normal", "fast", "instant"])} />
          <Select
            label={t("setting-clock")}
            value={String(clock)}
            disabled={!session.isHost}
            choices={[...new Set([...CLOCKS, clock])].map((each) => ({
              value: String(each),
              label: each ? duration(each) : t("setting-clock-off"),
            }))}
            onChange={(chosen) => set({ clock: Number(chosen) })}
          />
        </>
      )}
      <Switch
        label={t("setting-locked")}
        value={Boolean(table.settings.locked)}
        disabled={!session.isHost}
        onChange={(locked) => set({ locked })}
      />
    </>
  );
}
