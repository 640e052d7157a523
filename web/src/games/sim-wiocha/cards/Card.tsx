import "./face.css";
import type { Face } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { Icon } from "../../../ui/widgets";

const ORG_ICONS = { church: "gothic-cross", state: "eagle-emblem", mafia: "fedora" };

/** The outline behind a card's picture, which tells its type without colour. Also in print.typ. */
const SHAPES = {
  place: "M50 0 104 34H92V96H8V34H-4Z",
  crowd: "M24 22a30 30 0 0 1 52 0 33 33 0 0 1 4 66Q50 102 20 88a33 33 0 0 1 4-66Z",
  person: "M10 97V42a40 40 0 0 1 80 0V97Z",
  property: "M14 8H86L108 52 86 96H14L-8 52Z",
  event:
    "M50-4 64 12 88 6 88 28 110 38 96 56 104 80 80 82 70 104 50 92 30 104 20 82-4 80 4 56-10 38 12 28 12 6 36 12Z",
  special: "M0 10H100V38a13 13 0 0 0 0 26V94H0V64a13 13 0 0 0 0-26Z",
};

/** Longer rules are set smaller, and take room from the picture. */
const LENGTHS = [48, 82, 118, 158, 200];
// A name of more letters than a line holds takes a line from the rules.
const NAME_LINE = 19;
const RULES_LINE = 32;

/** The sign of the church, the state or the mafia, if the card belongs to one. */
export function OrgBadge({ face }: { face: Face }) {
  if (!face.org) return null;
  return (
    <span class={`org ${face.org}`} role="img" aria-label={t(`card-org-${face.org}`)}>
      <Icon name={ORG_ICONS[face.org]} />
    </span>
  );
}

/** A card's picture, in the outline of its type. */
export function Emblem({ face }: { face: Face }) {
  return (
    <span class="emblem">
      {face.type !== "news" && (
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d={SHAPES[face.type]} />
        </svg>
      )}
      <Icon name={face.icon} />
    </span>
  );
}

function Might({ face }: { face: Face }) {
  if (!["place", "crowd", "person"].includes(face.type)) return null;
  const stat = face.type === "place" ? "resistance" : "strength";
  const label = t(`sim-wiocha-${stat}`, { amount: face[stat] });
  return (
    <span class="card-might" role="img" aria-label={label}>
      {face[stat]}
    </span>
  );
}

/** What stands before a colon, such as "Upkeep:", is picked out so that the eye finds its place. */
function Rules({ text }: { text: string }) {
  const parts = text.split(/(^|\. )([^.:]{1,50}:)/);
  return (
    <span class="rules">
      {parts.map((part, n) => (n % 3 === 2 ? <b key={n}>{part}</b> : part))}
    </span>
  );
}

function Cutting({ face }: { face: Face }) {
  return (
    <>
      <span class="card-masthead">{t("sim-wiocha-masthead")}</span>
      <span class="name">{local(face.name)}</span>
      <span class="card-lead">
        <Icon name={face.icon} />
        <span class="flavour">{local(face.flavour)}</span>
      </span>
      <Rules text={local(face.rules)} />
      <span class="kind">{t("sim-wiocha-from-week", { week: face.from_week ?? 0 })}</span>
    </>
  );
}

function Front({ face, cost }: { face: Face; cost: number }) {
  const kinds = [t(`card-type-${face.type}`), face.org && t(`card-org-${face.org}`)];
  return (
    <>
      <span class="art">
        <Emblem face={face} />
        <span class="cost" role="img" aria-label={t("sim-wiocha-cost", { amount: cost })}>
          {cost}
        </span>
        <OrgBadge face={face} />
        <Might face={face} />
      </span>
      <span class="name">{local(face.name)}</span>
      <span class="card-words">
        <Rules text={local(face.rules)} />
        <span class="flavour">{local(face.flavour)}</span>
      </span>
      <span class="kind">{kinds.filter(Boolean).join(" · ")}</span>
    </>
  );
}

/** A whole card, 10em by 14em. Its size follows the font size of whatever holds it. */
export function Card({ face, cost = face.cost }: { face: Face; cost?: number }) {
  const letters = local(face.rules).length + (local(face.name).length > NAME_LINE ? RULES_LINE : 0);
  const length = LENGTHS.filter((most) => letters > most).length;
  return (
    <span class={`card ${face.type}`} data-length={length}>
      {face.type === "news" ? <Cutting face={face} /> : <Front face={face} cost={cost} />}
    </span>
  );
}
