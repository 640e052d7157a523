import type { Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { Icon } from "../../../ui/widgets";

const ORG_ICONS = { church: "gothic-cross", state: "eagle-emblem", mafia: "fedora" };
const TYPE_ICONS = {
  place: "house",
  crowd: "three-friends",
  person: "person",
  property: "swap-bag",
  event: "power-lightning",
  special: "round-star",
  news: "newspaper",
};

/** The sign of the church, the state or the mafia, if the card belongs to one. */
export function OrgBadge({ face }: { face: Face }) {
  if (!face.org) return null;
  return (
    <span class={`org ${face.org}`} role="img" aria-label={t(`card-org-${face.org}`)}>
      <Icon name={ORG_ICONS[face.org]} />
    </span>
  );
}

function power(face: Face) {
  if (face.type === "place") return t("sim-wiocha-resistance", { amount: face.resistance });
  const isGroup = face.type === "crowd" || face.type === "person";
  return isGroup && t("sim-wiocha-strength", { amount: face.strength });
}

/** A whole card. Its size follows the font size of whatever holds it. */
export function Card({ face, cost = face.cost }: { face: Face; cost?: number }) {
  const rules = local(face.rules);
  const kinds = [t(`card-type-${face.type}`), face.org && t(`card-org-${face.org}`)];
  return (
    <span class={`card ${face.type}`} data-wordy={rules.length > 85 || undefined}>
      <span class="heading">
        <span class="cost" role="img" aria-label={t("sim-wiocha-cost", { amount: cost })}>
          {cost}
        </span>
        <span class="name">{local(face.name)}</span>
      </span>
      <span class="art">
        <Icon name={face.icon} />
        <OrgBadge face={face} />
        {power(face) && <span class="power">{power(face)}</span>}
      </span>
      <span class="kind">
        <Icon name={TYPE_ICONS[face.type]} /> {kinds.filter(Boolean).join(" · ")}
      </span>
      <span class="rules">{rules}</span>
      <span class="flavour">{local(face.flavour)}</span>
    </span>
  );
}
