// How a turn is played out. The server leaves time for it by `SHOW_SECONDS` in events.py.
import type { LogEntry, WykopppView } from "../../protocol";
import type { Beat, Names, Scene } from "../../table/show/beat";
import type { Stage } from "../../table/show/stage";
import { t, type Values } from "../../ui/i18n";
import { Icon } from "../../ui/widgets";
import { advance, DRUNK, turnOf } from "./advance";
import { bump, confetti, fly, holdUp, rollDie } from "./site/effects";
import { FindCard, VoteBox } from "./site/parts";

const THROW_MS = 420;
const READ_MS = 580;
const FLIGHT_MS = 320;
const NOTICE_MS = 1400;
const FANFARE_MS = 2400;

/** One event, with the views on either side of it. */
interface Moment {
  event: LogEntry;
  was: WykopppView;
  view: WykopppView;
  names: Names;
}

const plaque = (stage: Stage, seat: number | null) => stage.find(`[data-seat="${seat}"]`);

/** The find's vote box, which is first scrolled into sight. */
function boxOf(stage: Stage, { data }: LogEntry) {
  const card = `[data-find="${data.find}"]`;
  document.querySelector(`#app ${card}`)?.scrollIntoView({ block: "nearest" });
  return stage.find(`${card} .vote-box`, ".feed");
}

/** The die is thrown, and only when it has landed does the board show what it gave. */
function thrown({ event, was, view, names }: Moment, result: string, landing: Partial<Beat>) {
  const caption = `${names.nameOf(event.seat ?? 0)}: ${result}`;
  const held = { ms: READ_MS, view, event, ...landing };
  const draw = (stage: Stage) =>
    rollDie(stage, Number(event.data.roll), {
      from: plaque(stage, event.seat),
      caption,
      ms: THROW_MS + held.ms,
    });
  return [{ ms: THROW_MS, view: was, sound: "dice", draw }, held] satisfies Beat[];
}

function mood(moment: Moment): Beat[] {
  const { event, was } = moment;
  const roll = Number(event.data.roll);
  const landing: Partial<Beat> = roll === DRUNK ? { sound: "flop", ms: 2 * READ_MS } : {};
  const begun = { ...moment, was: turnOf(was, event.seat ?? 0) };
  return thrown(begun, t("wykoppp-mood", { roll }), landing);
}

function action(moment: Moment): Beat[] {
  const { kind, seat, data } = moment.event;
  const amount = Number(data.amount);
  const followersCome = (stage: Stage) => {
    for (let follower = 0; follower < amount; follower++) {
      const flight = { to: plaque(stage, seat), ms: FLIGHT_MS, delay: follower * 40 };
      fly(stage, <Icon name="three-friends" />, flight);
    }
  };
  const landing: Partial<Beat> =
    kind === "microblog" ? { sound: "coins", draw: followersCome } : { sound: "up" };
  const result = t("wykoppp-rolled", { action: kind, amount });
  return thrown(moment, result, amount ? landing : { sound: "down" });
}

function admins(moment: Moment): Beat[] {
  const { verdict } = moment.event.data;
  const sound = verdict === "granted" ? "stamp" : verdict === "banned" ? "siren" : "down";
  return thrown(moment, t("wykoppp-verdict", moment.event.data as Values), {
    sound,
    ms: NOTICE_MS,
  });
}

function point({ event, was, view, names }: Moment): Beat[] {
  const isDown = event.kind === "bury" || event.kind === "remove_comment";
  const arrow = isDown ? "▼" : "▲";
  const sign = event.kind.endsWith("comment") ? <Icon name="chat-bubble" /> : arrow;
  const sound = isDown ? "down" : "up";
  const draw = (stage: Stage) => {
    const to = boxOf(stage, event);
    fly(stage, sign, { from: plaque(stage, event.seat), to, isDown, ms: FLIGHT_MS });
  };
  // Your own point counts at once, so that the next tap has nothing to wait for.
  if (names.table.my_seats.includes(event.seat ?? -1))
    return [{ ms: FLIGHT_MS, view, event, sound, draw }];
  return [
    { ms: FLIGHT_MS, view: was, event, draw },
    { ms: 180, view, sound, draw: (stage) => bump(stage, boxOf(stage, event)) },
  ];
}

/** A find's great moment, or its last. */
function fate({ event, view, names }: Moment): Beat[] {
  const { kind, seat, data } = event;
  const isBuried = kind === "buried";
  const ms = isBuried ? NOTICE_MS : FANFARE_MS;
  const card = (
    <FindCard
      box={
        <VoteBox votes={Number(data.votes)}>
          {kind === "hot" ? <Icon name="flame" /> : undefined}
        </VoteBox>
      }
      headline={t(`wykoppp-headline-${data.headline}`)}
      stamp={t(`wykoppp-stamp-${kind}`)}
    >
      {t("wykoppp-found-by", { who: names.nameOf(seat ?? 0) })}
    </FindCard>
  );
  const draw = (stage: Stage) => {
    holdUp(stage, card, ms, isBuried);
    if (!isBuried) confetti(stage, ms);
  };
  return [{ ms, view, event, sound: isBuried ? "crumble" : "fanfare", draw }];
}

function ban({ event, view, names }: Moment): Beat[] {
  const card = (
    <FindCard
      box={<VoteBox>403</VoteBox>}
      headline={t(`wykoppp-log-${event.kind}`, { who: names.nameOf(event.seat ?? 0) })}
      stamp={t("wykoppp-banned")}
    />
  );
  const draw = (stage: Stage) => holdUp(stage, card, NOTICE_MS);
  return [{ ms: NOTICE_MS, view, event, sound: "stamp", draw }];
}

const SCRIPTS: Record<string, (moment: Moment) => Beat[]> = {
  mood,
  search: action,
  vote: action,
  comment: action,
  microblog: action,
  admin: admins,
  dig: point,
  bury: point,
  add_comment: point,
  remove_comment: point,
  front: fate,
  hot: fate,
  buried: fate,
  skipped: ban,
  glass_ban: ban,
};

/** The beats for the presets that are played in turns. */
export function beats(scene: Scene): Beat[] {
  const { before, after, events, names } = scene as Scene<WykopppView>;
  let view = before;
  const all = events.flatMap((event) => {
    const was = view;
    view = advance(was, event, after);
    return SCRIPTS[event.kind]?.({ event, was, view, names }) ?? [];
  });
  // The results would otherwise cover the game's last beat.
  return after.result && all.length ? [...all, { ms: 0, view: after }] : all;
}
