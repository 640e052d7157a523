import { centreOf, type Stage } from "../../../table/show/stage";
import { t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { Icon } from "../../../ui/widgets";
import { type GameEvent, isAmong, sumOf } from "./events";
import { bump, note, popUp, ribbon, scatter, shake, shout, stamp } from "./props";
import type { Script, Writer } from "./script";
import { pieceOf, pieceOrPlaque, plaqueOf, road } from "./spots";
import { yardKind } from "./yardBeats";

const CHARGE_MS = 300;

const isPairing = (event: GameEvent) => isAmong("pair unopposed", event);

function Sides({ raider, victim }: { raider: number; victim: number }) {
  return (
    <span class="prop-sides">
      <Portrait seat={raider} />
      <Icon name="crossed-swords" />
      <Portrait seat={victim} />
    </span>
  );
}

const declare: Writer = (script, { seat, data: { rival } }) => {
  const isMine = script.isMine(seat);
  // The raider's own plan is on the road already, and stays there.
  if (isMine) script.take(isPairing);
  const words = (
    <>
      <Sides raider={seat} victim={rival} /> {t("sim-wiocha-beat-raid")}
    </>
  );
  script.land(isMine ? 450 : 850, "siren", (stage) => {
    if (!isMine) ribbon(stage, words, "bad", 1000);
    shake(stage, plaqueOf(stage, rival));
  });
};

/** Hops from its owner's plaque to where the board has put it. */
function march(stage: Stage, number: number, seat: number, delay: number) {
  const piece = pieceOf(stage, number);
  const [from, to] = [centreOf(plaqueOf(stage, seat)), centreOf(piece)];
  const keyframes = [0, 1, 2, 3, 4, 5, 6].map((step) => {
    const left = 1 - step / 6;
    const [x, y] = [(from.x - to.x) * left, (from.y - to.y) * left - (step % 2) * 12];
    return { transform: `translate(${x}px, ${y}px) scale(${1 - left / 2})`, opacity: step ? 1 : 0 };
  });
  stage.animate(piece, keyframes, { ms: 450, delay, easing: "linear" });
}

const pair: Writer = (script, first) => {
  const pairs = [first, ...script.take(isPairing)];
  if (script.isMine(first.seat)) return;
  const victim = script.view.raid?.victim ?? 0;
  script.land(500, "march", (stage) => {
    for (const [index, { seat, data }] of pairs.entries()) {
      march(stage, data.attacker, seat, index * 60);
      if (data.defender) march(stage, data.defender, victim, index * 60);
    }
  });
};

/** Draws back, and runs a share of the way at the other. */
function charge(stage: Stage, piece: Element | undefined, foe: Element | undefined, share: number) {
  const [from, to] = [centreOf(piece), centreOf(foe)];
  const pose = (part: number) =>
    `translate(${(to.x - from.x) * part}px, ${(to.y - from.y) * part}px)`;
  const keyframes = [
    { transform: pose(0) },
    { transform: pose(-0.07), offset: 0.28, easing: "ease-in" },
    { transform: pose(share), offset: 0.5, easing: "ease-out" },
    { transform: pose(0) },
  ];
  stage.animate(piece, keyframes, { ms: 2 * CHARGE_MS, easing: "linear" });
}

const duelOf = (stage: Stage, attacker: number) => stage.find(`[data-duel="${attacker}"]`);

const clash: Writer = (script, { data: { attacker, defender, attack, defence, verdict } }) => {
  script.windUp(CHARGE_MS, undefined, (stage) => {
    const [left, right] = [pieceOf(stage, attacker), pieceOf(stage, defender)];
    charge(stage, left, right, 0.42);
    charge(stage, right, left, 0.42);
  });
  const isFought = verdict !== "void" && verdict !== "foiled";
  script.land(550, isFought ? "clash" : "down", (stage) => {
    const row = duelOf(stage, attacker);
    const where = row ? centreOf(row) : road(stage);
    if (!isFought) return stamp(stage, where, t(`sim-wiocha-verdict-${verdict}`), 750);
    scatter(stage, where, "star", 6);
    popUp(stage, <span class="prop-bang">{`${attack}:${defence}`}</span>, where, 700);
    if (verdict !== "tie")
      shake(stage, pieceOf(stage, verdict === "won" ? defender : attacker), 300);
  });
};

const walkOver: Writer = (script, first) => {
  const events = [first, ...script.take(({ kind }) => kind === "walkover")];
  script.land(550, "march", (stage) => {
    for (const { data } of events) {
      const row = duelOf(stage, data.attacker);
      charge(stage, pieceOf(stage, data.attacker), row, 1);
      if (data.verdict === "foiled") shout(stage, row, t("sim-wiocha-verdict-foiled"), "plain");
    }
  });
};

const order: Writer = (script, first) => {
  const orders = [first, ...script.take(({ kind }) => kind === "order")];
  script.land(script.isMine(first.seat) ? 250 : 550, "thud", (stage) => {
    for (const { seat, data } of orders) {
      const piece = pieceOrPlaque(stage, data.pieces[0], seat);
      bump(stage, piece);
      shout(stage, piece, t("sim-wiocha-beat-order", { outcome: data.outcome }), "gold");
    }
  });
};

const withstand: Writer = (script, { seat, data: { card, pieces } }) =>
  script.land(800, "thud", (stage) => {
    const place = pieceOrPlaque(stage, pieces[0], seat);
    shake(stage, place);
    note(stage, place, t("sim-wiocha-beat-withstood", { card: script.names.cardName(card) }), 1200);
  });

/** What a raid cost one side, as icons and words. */
function tollOf(script: Script, raid: GameEvent[], seat: number) {
  const own = (kinds: string) => raid.filter((each) => each.seat === seat && isAmong(kinds, each));
  const yard = yardKind(script, seat);
  const [anger, damage] = [sumOf(own("anger")), sumOf(own("smash"))];
  const lost = own("removed transferred gear_lost").flatMap(({ data }) => data.cards ?? data.card);
  return [
    anger > 0 && ["fist", `+${anger} ${t("sim-wiocha-anger", { yard })}`],
    damage > 0 && ["broken-bottle", `−${t("sim-wiocha-money", { amount: damage, yard })}`],
    lost.length > 0 && ["hasty-grave", lost.map(script.names.cardName).join(", ")],
  ].filter((line) => line !== false);
}

const result: Writer = (script, { seat: raider }) => {
  const { log } = script;
  const raid = log.slice(log.map(({ kind }) => kind).lastIndexOf("raid"));
  const victim = script.view.raid?.victim ?? raider;
  const tolls = [victim, raider].map((seat) => ({ seat, lines: tollOf(script, raid, seat) }));
  const [isHurt, isPunished] = tolls.map(({ lines }) => lines.length > 0);
  const ending = isHurt ? (isPunished ? "brawl" : "won") : isPunished ? "repelled" : "nothing";
  const sheet = (
    <span class="prop-result">
      <b>{t("sim-wiocha-beat-result", { ending })}</b>
      {tolls.map(
        ({ seat, lines }) =>
          lines.length > 0 && (
            <span key={seat} class="prop-toll">
              <Portrait seat={seat} />
              <span>
                <bdi>{t("sim-wiocha-beat-toll", { who: script.names.nameOf(seat) })}</bdi>
                {lines.map(([icon = "", words]) => (
                  <span key={icon}>
                    <Icon name={icon} /> {words}
                  </span>
                ))}
              </span>
            </span>
          ),
      )}
    </span>
  );
  const ms = ending === "nothing" ? 1100 : 1900;
  script.land(ms, "stamp", (stage) => popUp(stage, sheet, road(stage), ms));
};

/** A raid, from the alarm to its result. */
export const RAID_BEATS: Record<string, Writer> = {
  raid: declare,
  pair,
  unopposed: pair,
  duel: clash,
  walkover: walkOver,
  order,
  withstood: withstand,
  raid_over: result,
};
