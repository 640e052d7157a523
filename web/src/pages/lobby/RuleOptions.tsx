import { gameOf } from "../../games";
import type { OptionField } from "../../protocol";
import type { Session } from "../../table/session";
import { NumberField, Radios, Select, Switch } from "../../ui/fields";
import { t } from "../../ui/i18n";
import { EditionNote } from "./EditionNote";

/** Its label is the message `<game>-option-<name>`. */
function Option({ session, field }: { session: Session; field: OptionField }) {
  const key = `${session.table.game}-option-${field.name}`;
  const value = session.table.options[field.name];
  const set = (to: unknown) => session.command("configure", { options: { [field.name]: to } });
  const common = { label: t(key), disabled: !session.isHost, onChange: set };
  switch (field.kind) {
    case "number":
      return (
        <NumberField {...common} value={value as number | null} min={field.min} max={field.max} />
      );
    case "switch": {
      if (!field.nullable) return <Switch {...common} value={Boolean(value)} />;
      const choices = [
        { value: "null", label: t("option-preset") },
        { value: "true", label: t("option-on") },
        { value: "false", label: t("option-off") },
      ];
      const onChange = (chosen: string) => set(JSON.parse(chosen));
      return <Select {...common} value={String(value)} choices={choices} onChange={onChange} />;
    }
    case "choice": {
      const choices = (field.choices ?? []).map((each) => ({
        value: each,
        label: t(`${key}-${each}`),
        hint: t(`${key}-${each}-hint`),
      }));
      if (field.name !== "edition")
        return <Radios {...common} value={String(value)} choices={choices} />;
      return (
        <>
          <Radios {...common} value={String(session.table.edition)} choices={choices} />
          <EditionNote table={session.table} />
        </>
      );
    }
  }
}

/** A game's options, with the advanced ones folded away. */
export function RuleOptions(props: { session: Session; fields: OptionField[] }) {
  const { session } = props;
  const { mainOptions, ignores } = gameOf(session.table.game);
  const fields = props.fields.filter(({ name }) => !ignores?.(session.table, name));
  const main = mainOptions.flatMap((name) => fields.filter((field) => field.name === name));
  const option = (field: OptionField) => (
    <Option key={field.name} session={session} field={field} />
  );
  return (
    <>
      {main.map(option)}
      <details>
        <summary>{t("lobby-more")}</summary>
        {fields.filter((field) => !main.includes(field)).map(option)}
      </details>
    </>
  );
}
