import { useState } from "preact/hooks";
import { Radios } from "../../../ui/fields";
import { hasMessage, t } from "../../../ui/i18n";
import { type Clash, isWorthNaming } from "./merging";
import type { Plan } from "./restoring";

const labelOf = (key: string) => (hasMessage(`backup-key-${key}`) ? t(`backup-key-${key}`) : key);

/** A value in a word, if it has one. */
function hintOf(key: string, value: unknown) {
  if (key === "language") return value === "pl" ? "Polski" : "English";
  if (typeof value === "boolean") return t(value ? "backup-on" : "backup-off");
  return typeof value === "string" ? value : undefined;
}

/** Lists what a backup adds, and asks about whatever this browser has another version of. */
export function Preview({ plan, onRestore }: { plan: Plan; onRestore(taken: Clash[]): void }) {
  const [taken, setTaken] = useState<Clash[]>([]);
  const { seats, added, clashes, work } = plan;
  const news = [
    ...(seats.length ? [t("backup-seats", { count: seats.length, codes: seats.join(", ") })] : []),
    ...[...added.keys()].filter(isWorthNaming).map(labelOf),
  ];
  if (!news.length && !clashes.length && !work) return <p role="status">{t("backup-nothing")}</p>;
  const question = (clash: Clash) => (
    <Radios
      key={`${clash.key} ${clash.code}`}
      label={clash.code ? t("backup-seat", { code: clash.code }) : labelOf(clash.key)}
      value={taken.includes(clash) ? "theirs" : "mine"}
      choices={(["mine", "theirs"] as const).map((value) => ({
        value,
        label: t(`backup-take-${value}`),
        hint: hintOf(clash.key, clash[value]),
      }))}
      onChange={(side) =>
        setTaken([...taken.filter((each) => each !== clash), ...(side === "theirs" ? [clash] : [])])
      }
    />
  );
  return (
    <>
      {news.length > 0 && (
        <section class="news">
          <h3>{t("backup-added")}</h3>
          <ul>
            {news.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      {clashes.length > 0 && (
        <section class="clashes">
          <h3>{t("backup-clashes")}</h3>
          {clashes.map(question)}
        </section>
      )}
      {work && (
        <>
          <h2>{t("workshop-title")}</h2>
          <work.List />
        </>
      )}
      <button type="button" name="load" class="primary" onClick={() => onRestore(taken)}>
        {t("backup-confirm")}
      </button>
    </>
  );
}
