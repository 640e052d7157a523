import { Portrait, seatClass } from "../../../ui/Portrait";
import { INK, LOOKS, type Look } from "./looks";
import type { Mood } from "./taunts";

const BROWS = {
  smug: "M33 41q6-2 12 1M55 39q6-6 13-1",
  angry: "M32 38l14 7M68 38l-14 7",
  beaten: "M32 43q8 0 13-6M68 43q-8 0-13-6",
};
/** What a lid covers of the eye at x = 0, with the nose to its right. */
const LIDS = {
  smug: "M-5.5 48a5.5 5.5 0 0 1 11 0z",
  angry: "M-4 44a5.5 5.5 0 0 1 9.5 4z",
  beaten: "M-5.5 49a5.5 5.5 0 0 1 10.5-3z",
};

function Eye({ look, mood, side }: { look: Look; mood: Mood; side: 1 | -1 }) {
  const style = mood === "smug" ? look.smugEyes : undefined;
  const isBlack = mood === "beaten" && look.brawls && side < 0;
  const glance = mood === "smug" && !style ? 2 * side : 0.8;
  return (
    <g transform={`translate(${50 - 10 * side}) scale(${side} 1)`} stroke-width="1.4">
      {isBlack && <ellipse fill="#7a4f94" stroke="none" cy="49" rx="8.5" ry="8" />}
      {isBlack || style === "shut" || (style === "wink" && side < 0) ? (
        <path fill="none" stroke-width="2.2" d={isBlack ? "M-5 49q5 3 10 0" : "M-5 50q5-6 10 0"} />
      ) : (
        <>
          <circle fill="#fff" cy="48" r="5.5" />
          <circle fill={INK} cx={glance} cy={style ? 48 : 49.5} r={mood === "angry" ? 1 : 1.7} />
          {!style && <path fill={look.lids ?? look.skin} d={LIDS[mood]} />}
        </>
      )}
    </g>
  );
}

function Mouth({ look, mood }: { look: Look; mood: Mood }) {
  const lips = { stroke: look.lips ?? INK, "stroke-width": look.lips ? 3.2 : 2.2 };
  if (mood === "beaten") return <path fill="none" {...lips} d="M41 75q2-6 6-4 3-3 6 0 4-2 6 4" />;
  if (mood === "smug") {
    return look.grin ?? <path fill="none" {...lips} d="M41 70q11 5 19-3" />;
  }
  return (
    <>
      <path fill="#5c1a14" {...lips} d="M39 77c0-14 22-14 22 0q-11-2-22 0z" />
      <path fill="#fff" stroke="none" d="M42 71q8-7 16 0z" />
    </>
  );
}

/** Whether there is a drawing for a scenario's `face`. */
export const isDrawn = (face?: string | null) => Object.keys(LOOKS).includes(face ?? "");

interface Props {
  face?: string | null;
  seat?: number;
  mood?: Mood;
}

/** A rival, 1em across like a portrait. One that has no drawing gets the seat's portrait. */
export function RivalFace({ face, seat = 1, mood = "smug" }: Props) {
  if (!isDrawn(face)) return <Portrait seat={seat} />;
  const look = LOOKS[face as string] as Look;
  const { skin, head, ears, brows } = look;
  return (
    <svg
      class={`portrait ${seatClass(seat)}`}
      viewBox="2 1 96 96"
      aria-hidden="true"
      data-face={face}
      data-mood={mood}
    >
      <g stroke={INK} stroke-width="1.8" stroke-linejoin="round">
        {look.body}
        {ears &&
          [-ears, ears].map((x) => (
            <ellipse key={x} fill={skin} cx={50 + x} cy="52" rx="5" ry="7" />
          ))}
        <path fill={skin} d={head} />
        {mood === "angry" && <path fill="#e8281c55" stroke="none" d={head} />}
        {look.marks}
        <Eye look={look} mood={mood} side={1} />
        <Eye look={look} mood={mood} side={-1} />
        <Mouth look={look} mood={mood} />
        {look.front}
        <g transform={mood === "beaten" ? "rotate(-15 44 44)" : undefined}>{look.hat}</g>
        <path fill="none" stroke={brows[0]} stroke-width={brows[1]} d={BROWS[mood]} />
        {mood === "angry" && (
          <path
            fill="#fff"
            stroke-width="1.2"
            d="M21 47q-8 1-10-4-7-2-3-8 3-6 8-1 6 2 3 7zM79 47q8 1 10-4 7-2 3-8-3-6-8-1-6 2-3 7z"
          />
        )}
        {mood === "beaten" && (
          <g stroke-width="1">
            {look.brawls ? (
              <path fill="#f7e7c8" d="M27 60l12-5 2 5-12 5z" />
            ) : (
              <path fill="#8fd3ff" d="M36 54q5 11-1 11t1-11zM64 54q7 15 1 15t-1-15z" />
            )}
            <path fill="#8fd3ff" d="M77 30q9 13 1 14-7-1-1-14z" />
          </g>
        )}
      </g>
    </svg>
  );
}
