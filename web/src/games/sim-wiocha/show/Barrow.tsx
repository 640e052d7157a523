import { Portrait } from "../../../ui/Portrait";

const INK = "#221a14";

/** One of the mob, striding to the right. */
function Villager({ x, coat, arm }: { x: number; coat: string; arm: string }) {
  return (
    <g transform={`translate(${x})`}>
      <path stroke-width="5" d="M-2 62-11 76l-2 8h4M2 62l9 10v12h4" />
      <path fill={coat} d="M-9 64c-2-18 2-28 12-28s8 14 6 28z" />
      <circle fill="#f6cfa4" cx="6" cy="28" r="8" />
      <path fill={INK} d="M-2 25c0-9 15-9 16-2l4 2zM8 28l4 1M9 33h3" />
      <path stroke-width="4" d={arm} />
    </g>
  );
}

/** A fallen head of the village, boots up in a wheelbarrow, with the mob behind. */
export function Barrow({ seat }: { seat: number }) {
  return (
    <span class="prop-barrow">
      <Portrait seat={seat} />
      <svg viewBox="0 0 210 88" fill="none" stroke={INK} stroke-width="1.6" aria-hidden="true">
        <path stroke-width="2" d="M33 52 40 14M33 2l-1 10 16 3 3-10M42 3l-2 11" />
        <Villager x={18} coat="#46525e" arm="M3 43l15-4" />
        <path stroke-width="3" d="M70 44l5-24" />
        <path fill="#f2b62b" stroke="#c0391b" d="M75 21c-9-4-5-12-8-18 8 3 17 11 8 18z" />
        <Villager x={53} coat="#3a6b2a" arm="M3 43l15-5" />
        <path stroke="#2f3a56" stroke-width="7" d="M158 50l16-19 12-3M164 52l18-12 12 1" />
        <path fill="#3a6b2a" d="M182 25l8-3-1-8 6-1 2 15-13 5zM190 37h8l2-8 6 1-2 15h-14z" />
        <path stroke="#8c6239" stroke-width="4" d="M104 52l76 21M136 62l-5 19" />
        <path fill="#8fa0a8" d="M122 44l72 3-20 21-38-6z" />
        <circle fill="#8c6239" stroke-width="4" cx="180" cy="74" r="10" />
        <path d="M172 74h16M180 66v16" />
        <Villager x={88} coat="#b03d1e" arm="M3 43l14 9" />
      </svg>
    </span>
  );
}
