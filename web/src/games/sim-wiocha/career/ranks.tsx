// The offices that the player rises through, each with its way of getting about.
import type { ComponentChildren } from "preact";
import type { Brief } from "../../../protocol";
import { t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";

const GLASS = "#cfe6ee";

const wheel = (x: number, r = 5) => (
  <circle fill="#ddd" stroke-width="3.5" cx={x} cy={-r} r={r - 1} />
);

interface Rank {
  name: string;
  /** The chapter whose winner gets it. */
  after?: string;
  vehicle: ComponentChildren;
}

const RANKS: Rank[] = [
  {
    name: "soltys",
    vehicle: (
      <g fill="none">
        <path
          stroke-width="2.5"
          d="M-25-9a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7-9a9 9 0 1 0 18 0A9 9 0 1 0 7-9"
        />
        <path stroke="#c0391b" stroke-width="3" d="M-16-9l9-14h18L-1-9zM-1-9l-7-18M16-9l-6-19h6" />
      </g>
    ),
  },
  {
    name: "radny",
    after: "derby",
    vehicle: (
      <>
        <path stroke-width="3" d="M17-20v-11" />
        <path fill="#c0391b" d="M-22-8v-18h20v5h26v13z" />
        {wheel(-12, 11)}
        {wheel(17, 6)}
      </>
    ),
  },
  {
    name: "wojt",
    after: "gmina",
    vehicle: (
      <>
        <path fill="#f2b62b" d="M-23-4v-11l6-13H8l7 11 9 2v11z" />
        <path fill={GLASS} d="M-17-17l3-8h9v8zM-2-25h8l5 8H-2z" />
        {wheel(-13)}
        {wheel(14)}
      </>
    ),
  },
  {
    name: "starosta",
    after: "kombinat",
    vehicle: (
      <>
        <path fill="#17897c" d="M-29-4v-12l14-11H6l8 10 15 3v10z" />
        <path fill={GLASS} d="M-21-17l8-7h8v7zM-2-24h7l5 7H-2z" />
        {wheel(-17)}
        {wheel(18)}
      </>
    ),
  },
  {
    name: "posel",
    after: "sejm",
    vehicle: (
      <>
        <path fill="#4fa3ff" d="M12-22v-6h5v8z" />
        <path fill="#2c3038" d="M-32-4v-11l8-2 6-9h30l7 9 13 2v11z" />
        <path fill={GLASS} d="M-19-17l3-6h11v6zM-2-23h12l4 6H-2z" />
        {wheel(-20)}
        {wheel(21)}
      </>
    ),
  },
];

function rankAt(chapters: Brief[], wins: number) {
  const behind = chapters.slice(0, wins).map(({ id }) => id);
  return RANKS.filter(({ after }) => !after || behind.includes(after)).at(-1) as Rank;
}

/** The player's office after so many wins, in words. */
export const rankName = (chapters: Brief[], wins: number) =>
  t(`career-rank-${rankAt(chapters, wins).name}`);

export const promotes = (chapter: Brief) => RANKS.some(({ after }) => after === chapter.id);

/** The player on wheels, after so many wins. */
export function Ride({ chapters, wins }: { chapters: Brief[]; wins: number }) {
  return (
    <span class="ride">
      <Portrait seat={0} />
      <svg viewBox="-34 -34 68 36" aria-hidden="true">
        <g stroke="#221a14" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
          {rankAt(chapters, wins).vehicle}
        </g>
      </svg>
    </span>
  );
}
