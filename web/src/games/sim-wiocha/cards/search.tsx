import { useState } from "preact/hooks";
import type { Face } from "../../../protocol";
import { folded, local, t } from "../../../ui/i18n";
import { matches } from "./stems";

/** The types of card, in the order in which they are listed. */
export const TYPES = ["place", "crowd", "person", "property", "event", "special"] as const;
const LISTED = [...TYPES, "news"] as const;
const ORGS = ["church", "state", "mafia"] as const;

/** The controls for narrowing a set of cards, and the cards that are left, cheapest first. */
export function useCardSearch(faces: Face[]) {
  const [filter, setFilter] = useState({ words: "", type: "", org: "" });
  const fits = (face: Face) => {
    const texts = [
      face.name.pl,
      face.name.en,
      t(`card-type-${face.type}`),
      face.org && t(`gallery-org-${face.org}`),
      ...[face.rules, face.flavour, ...face.tags].map(local),
    ];
    const text = folded(texts.join(" "));
    return (
      matches(text, folded(filter.words)) &&
      [face.type, ""].includes(filter.type) &&
      [face.org, ""].includes(filter.org)
    );
  };
  const select = (name: "type" | "org", values: readonly string[]) => (
    <select
      name={name}
      aria-label={t(`gallery-${name}`)}
      value={filter[name]}
      onChange={(event) => setFilter({ ...filter, [name]: event.currentTarget.value })}
    >
      <option value="">{t(`gallery-${name}`)}</option>
      {values.map((value) => (
        <option key={value} value={value}>
          {t(`card-${name}-${value}`)}
        </option>
      ))}
    </select>
  );
  const found = faces
    .filter(fits)
    .sort((a, b) => LISTED.indexOf(a.type) - LISTED.indexOf(b.type) || a.cost - b.cost);
  const controls = (
    <div class="card-search">
      <input
        type="search"
        aria-label={t("gallery-search")}
        placeholder={t("gallery-search")}
        value={filter.words}
        onInput={(event) => setFilter({ ...filter, words: event.currentTarget.value })}
      />
      {select(
        "type",
        LISTED.filter((type) => faces.some((face) => face.type === type)),
      )}
      {select("org", ORGS)}
      <small role="status">{t("gallery-found", { amount: found.length })}</small>
    </div>
  );
  return { found, controls };
}
