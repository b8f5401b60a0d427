// The things on the table.
import type { Mode } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { Icon } from "./icons.tsx";

export const MODES: Mode[] = ["draw", "explain", "mime"];

function Face({ mode }: { mode: Mode }) {
  return (
    <span class={`face mode-${mode}`}>
      <Icon name={mode} />
      {t.modes[mode].letter && <b data-letter={t.modes[mode].letter} />}
    </span>
  );
}

export function Die({ mode }: { mode: Mode }) {
  return (
    <span class="die" role="img" aria-label={t.modes[mode].name}>
      <Face mode={mode} />
    </span>
  );
}

/** Stands in for the die where the performer chooses the mode. */
export function AnyDie({ faces }: { faces: Mode[] }) {
  return (
    <span class="die any" role="img" aria-label={t.modeChoice.free}>
      {MODES.filter((mode) => mode !== "mime" || faces.includes(mode)).map((mode) => (
        <Face key={mode} mode={mode} />
      ))}
    </span>
  );
}

/** A cube that tumbles in, and comes to rest with `mode` in front. */
export function RollingDie({ mode, faces }: { mode: Mode; faces: Mode[] }) {
  const first = faces.indexOf(mode);
  return (
    <span class="die rolling" role="img" aria-label={t.modes[mode].name}>
      <span class="cube">
        {[0, 0, 1, 1, 2, 2].map((step, side) => (
          <Face key={side} mode={faces[(first + step) % faces.length]} />
        ))}
      </span>
    </span>
  );
}

export function Pile({ cards }: { cards: number }) {
  return (
    <span class="pile" role="img" aria-label={t.game.pile(cards)}>
      <i />
      <i />
      <i>
        <b data-letter="?" />
        <small>{cards}</small>
      </i>
    </span>
  );
}

const GLASS = "M12 9c0 22 15 27 15 36S12 59 12 81h36c0-22-15-27-15-36s15-14 15-36z";

/** `left` is the share of the time that remains, from 0 to 1. */
export function Hourglass({ left, running }: { left: number; running: boolean }) {
  const top = 45 - 29 * Math.sqrt(left);
  const heap = 81 - 22 * (1 - left);
  return (
    <svg class="hourglass" viewBox="0 0 60 90" aria-hidden="true">
      <clipPath id="glass">
        <path d={GLASS} />
      </clipPath>
      <path d={GLASS} class="glass" />
      <g class="sand" clip-path="url(#glass)">
        <path d={`M0 ${top}h60V45H0zM0 ${heap + 9}L30 ${heap - 2}l30 11V90H0z`} />
        {running && left > 0 && <path class="stream" d="M30 44v37" />}
      </g>
      <path d={GLASS} class="rim" />
      <rect x="5" y="2" width="50" height="8" rx="4" />
      <rect x="5" y="80" width="50" height="8" rx="4" />
    </svg>
  );
}

/** Shows that something is under way, when it is not known for how long. */
export function Waiting() {
  return <Hourglass left={0.6} running />;
}

export function Drum() {
  return (
    <svg class="drum" viewBox="0 0 80 72" aria-hidden="true" stroke-width="3" stroke-linejoin="round">
      <path d="M12 36v22c0 14 56 14 56 0V36" fill="#f0703c" />
      <path d="M13 41l9 24 9-19 9 22 9-22 9 19 9-24" fill="none" stroke="#fff8e7" stroke-width="2" />
      <path d="M12 36v22c0 14 56 14 56 0V36" fill="none" />
      <ellipse cx="40" cy="36" rx="28" ry="10" fill="#fff8e7" />
      <g class="stick">
        <path d="M6 10l26 18" />
        <circle cx="33" cy="29" r="4" />
      </g>
      <g class="stick">
        <path d="M74 10L48 28" />
        <circle cx="47" cy="29" r="4" />
      </g>
    </svg>
  );
}

/** The waves, the tower, its stripes, the lamp and its beams. */
const LIGHTHOUSE = [
  ["#1f66c1", "M6 56q4-5 9 0t9 0 9 0 9 0 9 0 7 0"],
  ["#2b2233", "M23 52l4-28h11l4 28"],
  ["#d93a26", "M26 33l13-3M25 42l15-4M24 50l17-4"],
  ["#2b2233", "M24 24h17M28 24v-9h9v9M26 15l6.5-7 6.5 7"],
  ["#e9a100", "M22 17L9 12M21 21L8 24M43 17l13-5M44 21l13 3"],
];

/** A quick drawing, which appears stroke by stroke. */
export function Lighthouse() {
  return (
    <svg class="lighthouse" viewBox="0 0 64 64" aria-hidden="true">
      {LIGHTHOUSE.map(([color, path], index) => (
        <path key={index} d={path} stroke={color} style={{ "--index": index }} />
      ))}
    </svg>
  );
}

const CONFETTI_PIECES = 36;
const CONFETTI_COLORS = 4;
const CONFETTI_WAVES = 12;

/** Multiples of a prime scatter the pieces, in the same way at each render. */
export function Confetti() {
  const piece = (index: number) => {
    const style = { left: `${(index * 37) % 100}%`, "--index": (index * 7) % CONFETTI_WAVES };
    return <i key={index} class={`team-${index % CONFETTI_COLORS}`} style={style} />;
  };
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, index) => piece(index))}
    </span>
  );
}
