// The rivals at the table: their faces, their taunts and their last words.
import "./talk.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SimWiochaView, Text } from "../../../protocol";
import type { Session } from "../../../table/session";
import { local } from "../../../ui/i18n";
import { likenesses } from "../../../ui/Portrait";
import { gameEvents } from "../show/events";
import { isDrawn, RivalFace } from "./RivalFace";
import { lineOf, listen, type Mood, moodOf, type Taunt } from "./taunts";

const NOTICING_MS = 2500;
const MS_A_LETTER = 55;

const rivalsAt = ({ table }: Session) => table.scenario?.rivals ?? [];

/** Puts the rivals' faces wherever their seats' portraits would be. */
export function useFaces(session: Session, upset?: Set<number>) {
  const rivals = rivalsAt(session);
  const view = session.table.view as SimWiochaView;
  const moods = rivals.map((_, index) => moodOf(view, index + 1, upset?.has(index + 1)));
  useLayoutEffect(() => {
    const faces = rivals.map(
      ({ face }, index) =>
        isDrawn(face) && <RivalFace face={face} seat={index + 1} mood={moods[index]} />,
    );
    likenesses.value = [false, ...faces];
    return () => {
      likenesses.value = [];
    };
  }, [moods.join()]);
}

/** It lies over the goal strip, where nothing has to be tapped, and points down at a plaque. */
function Bubble({ session, taunt }: { session: Session; taunt: Taunt }) {
  const bubble = useRef<HTMLParagraphElement>(null);
  const { seat, line, mood } = taunt;
  useLayoutEffect(() => {
    const face = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
    const paper = bubble.current;
    if (!face || !paper) return;
    const room = (paper.offsetParent?.clientWidth ?? 0) - paper.offsetWidth;
    const left = Math.max(Math.min(face.left, room - 4), 4);
    paper.style.left = `${left}px`;
    paper.style.setProperty("--tail", `${face.left - left + 20}px`);
  }, []);
  return (
    <p ref={bubble} class={`taunt ${mood}`}>
      <RivalFace face={rivalsAt(session)[seat - 1]?.face} seat={seat} mood={mood} />
      <span role="img" aria-label={session.nameOf(seat)} />
      <q>{local(line)}</q>
    </p>
  );
}

/** Says what the beats bring on from now. With `greets`, a rival opens the game with a word. */
export function Taunts({ session, greets }: { session: Session; greets: boolean }) {
  const { code } = session.table;
  const rivals = rivalsAt(session);
  const log = session.log.value;
  const { said, upset } = useMemo(() => listen(gameEvents(log), rivals, code), [log]);
  const [heardBefore] = useState(log.length);
  const [taunt, setTaunt] = useState<Taunt>();
  const latest = said.at(-1);
  useFaces(session, upset);
  useEffect(() => {
    const index = rivals.findIndex(({ taunts }) => taunts?.start?.length);
    const line = lineOf(rivals[index]?.taunts?.start, code);
    if (greets && line) setTaunt({ index: -1, seat: index + 1, line, mood: "smug" });
  }, [greets]);
  useEffect(() => {
    if (latest && latest.index >= heardBefore) setTaunt(latest);
  }, [latest?.index]);
  useEffect(() => {
    if (!taunt) return;
    const reading = NOTICING_MS + MS_A_LETTER * local(taunt.line).length;
    const timer = setTimeout(() => setTaunt(undefined), reading);
    return () => clearTimeout(timer);
  }, [taunt]);
  return (
    <div role="status">{taunt && <Bubble key={taunt.index} session={session} taunt={taunt} />}</div>
  );
}

interface SayingProps {
  face?: string | null;
  seat: number;
  mood?: Mood;
  name: string;
  /** A few words after the name. */
  note?: string;
  line?: Text;
}

/** A rival drawn large, with what they have to say. */
export function Saying({ name, note, line, ...face }: SayingProps) {
  return (
    <div class="saying">
      <RivalFace {...face} />
      <p>
        <b>
          <bdi>{name}</bdi> {note && <small>{note}</small>}
        </b>
        {line && <q>{local(line)}</q>}
      </p>
    </div>
  );
}

/** What each rival makes of a game that is over. */
export function LastWords({ session }: { session: Session }) {
  const { code, view } = session.table;
  return (
    <div class="sayings">
      {rivalsAt(session).map(({ face, taunts }, index) => {
        const seat = index + 1;
        const mood = moodOf(view as SimWiochaView, seat);
        const line = lineOf(mood === "beaten" ? taunts?.falls : taunts?.wins, code);
        return (
          line && <Saying key={seat} {...{ face, seat, mood, line }} name={session.nameOf(seat)} />
        );
      })}
    </div>
  );
}
