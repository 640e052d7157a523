import "../../../ui/styles/import.css";
import { useState } from "preact/hooks";
import { t } from "../../../ui/i18n";
import { Dialog } from "../../../ui/widgets";
import { editionName } from "../../editions";
import type { Arrival, Take } from "./importing";
import { myEdition } from "./myPack";
import { nameOf } from "./review";

const KINDS = ["conflict", "added", "changed"] as const;
const TAKES: Take[] = ["both", "theirs", "mine"];

function remarks({ edition, section, entry, mine, restores }: Arrival) {
  const isRenamed = mine && nameOf(mine) !== nameOf(entry);
  return [
    t(`import-${section}`),
    edition !== myEdition.value && editionName("sim-wiocha", edition),
    isRenamed && t("import-yours", { name: nameOf(mine) }),
    restores && t("import-restored"),
  ].filter(Boolean);
}

/** Lists what a file would add and change, and asks about each conflict. */
export function ArrivalList({ all, onChange }: { all: Arrival[]; onChange(all: Arrival[]): void }) {
  const row = (arrival: Arrival) => (
    <li key={`${arrival.edition} ${arrival.section} ${arrival.id}`}>
      <span>
        <b>{nameOf(arrival.entry)}</b> <small>{remarks(arrival).join(" · ")}</small>
      </span>
      {arrival.mine && (
        <select
          aria-label={nameOf(arrival.entry)}
          value={arrival.take}
          onChange={({ currentTarget: { value } }) =>
            onChange(
              all.map((each) => (each === arrival ? { ...each, take: value as Take } : each)),
            )
          }
        >
          {TAKES.map((take) => (
            <option key={take} value={take}>
              {t(`import-take-${take}`)}
            </option>
          ))}
        </select>
      )}
    </li>
  );
  return (
    <>
      {KINDS.filter((kind) => all.some((each) => each.kind === kind)).map((kind) => (
        <section key={kind} class={kind}>
          <h3>{t(`import-${kind}`)}</h3>
          <ul>{all.filter((each) => each.kind === kind).map(row)}</ul>
        </section>
      ))}
    </>
  );
}

/** Nothing is loaded until the list has been seen. */
export function ImportPreview(props: {
  found: Arrival[];
  warnings: string[];
  onLoad(chosen: Arrival[]): void;
  onClose(): void;
}) {
  const [all, setAll] = useState(props.found);
  return (
    <Dialog title={t("import-title")} class="import" onClose={props.onClose}>
      <p class="faults">{props.warnings.join("\n")}</p>
      <ArrivalList all={all} onChange={setAll} />
      {all.length === 0 ? (
        <p>{t("import-nothing")}</p>
      ) : (
        <button type="button" name="load" class="primary" onClick={() => props.onLoad(all)}>
          {t("import-confirm")}
        </button>
      )}
    </Dialog>
  );
}
