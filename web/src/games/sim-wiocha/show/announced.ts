import type { AnnouncedView, SimWiochaView } from "../../../protocol";
import type { Names } from "../../../table/show/beat";
import { hasMessage, local, signed, t } from "../../../ui/i18n";

type Announced = Pick<AnnouncedView, "seat" | "card" | "ability" | "target">;

/** "your Firemen" or "Zenek's Miners", for a card in play or on the road. */
function phraseFor(names: Names, view: SimWiochaView, number: number) {
  const owned = view.players.flatMap(({ groups, places }, seat) => [
    ...groups.map(({ id, members }) => ({ seat, id, kind: "group", card: members[0]?.card ?? "" })),
    ...places.map(({ id, card }) => ({ seat, id, kind: "place", card })),
  ]);
  const played = view.announced.map((each) => ({ ...each, kind: "card" }));
  const found = [...owned, ...played].find(({ id }) => id === number);
  if (!found) return undefined;
  const values = { kind: found.kind, name: names.cardName(found.card) };
  return found.seat === view.seat
    ? t("sim-wiocha-gist-yours", values)
    : t("sim-wiocha-gist-theirs", { ...values, who: names.nameOf(found.seat) });
}

function foeOf({ raid }: SimWiochaView, group: number) {
  const duel = raid?.duels.find(({ attacker, defender }) => [attacker, defender].includes(group));
  return duel?.attacker === group ? duel.defender : duel?.attacker;
}

/** What an announced card is about to do, from the viewer's side: "+3 for Zenek's Miners…". */
export function announcedWords(
  names: Names,
  { seat, card, ability, target }: Announced,
  view = names.table.view as SimWiochaView,
) {
  const face = names.face(card);
  const rules = local(face.abilities[ability] ?? face.rules);
  if (target === null) return rules;
  const isPlayer = target < view.players.length;
  const piece = phraseFor(names, view, target);
  if (!isPlayer && !piece) return rules;
  const foe = phraseFor(names, view, foeOf(view, target) ?? 0);
  const gist = face.gists?.[ability];
  const amount = gist?.amount ?? 0;
  const values = {
    amount,
    signed: signed(amount),
    piece: piece ?? "",
    foe: foe ?? "",
    duel: foe ? "yes" : "no",
    who: names.nameOf(seat),
    rival: names.nameOf(target),
    side: target === view.seat ? "you" : "other",
    yard: view.players[target]?.kind ?? "village",
  };
  const key = `sim-wiocha-gist-${gist?.do}`;
  if (hasMessage(key)) return t(key, values);
  return `${t(isPlayer ? "sim-wiocha-gist-at-player" : "sim-wiocha-gist-at-card", values)} ${rules}`;
}
