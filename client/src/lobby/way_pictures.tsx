// A picture for each way to play.
import type { JSX } from "preact";
import { INK } from "../art/features.tsx";
import { COMPUTER_LOOK, type Look, PLAYER_LOOKS } from "../art/mascots.tsx";
import type { Way } from "./ways.ts";

const [FOX, WHALE, FROG, OWL] = PLAYER_LOOKS;

const PICTURES: Record<Way, () => JSX.Element> = {
  classic: () => (
    <>
      <Head look={FOX} at="2 30" scale={0.68} />
      <Head look={WHALE} at="74 30" scale={0.68} />
      <g transform="translate(49 7) rotate(12)">
        <rect width="27" height="27" rx="6" fill="var(--card)" />
        <path d="M7.5 7.5h.1M13.5 13.5h.1M19.5 19.5h.1" stroke-width="4.5" />
      </g>
      <Tile letter="A" at="50 48" tilt={-6} />
    </>
  ),
  quick: () => (
    <>
      <path d="M6 36h14M3 47h14M8 58h12" />
      <Head look={FROG} at="22 22" scale={0.78} />
      <path d="M92 4L76 25h11l-4 15 19-23H91l6-13z" fill="var(--yellow)" />
      <Tile letter="E" at="74 49" tilt={-9} />
      <Tile letter="N" at="97 43" tilt={10} />
    </>
  ),
  at_once: () => (
    <>
      <path d="M9 22l-4-6M17 17l-1-7M111 22l4-6M103 17l1-7" />
      <Head look={FROG} at="22 3" scale={0.58} />
      <Head look={OWL} at="62 3" scale={0.58} />
      <Head look={FOX} at="6 35" scale={0.64} />
      <Head look={WHALE} at="73 35" scale={0.64} />
      <Tile letter="!" at="50 50" tilt={-4} />
    </>
  ),
  computer: () => (
    <>
      <Head look={COMPUTER_LOOK} at="8 8" scale={1} />
      <Tile letter="?" at="92 8" tilt={10} />
      <g transform="translate(88 46) rotate(35)" fill="var(--yellow)">
        <path d="M6-3h22v11h-5V3h-3v4h-4V3H6z" />
        <circle r="9" />
        <circle r="1.5" />
      </g>
    </>
  ),
  kids: () => (
    <>
      <path d="M24 36q-4 18 14 27M98 39q3 15-16 24" fill="none" />
      <ellipse cx="22" cy="21" rx="13" ry="15" fill="var(--red)" />
      <ellipse cx="99" cy="25" rx="12" ry="14" fill="var(--yellow)" />
      <path d="M15 18q1-5 6-6M93 22q1-5 5-5" fill="none" stroke="var(--card)" />
      <Head look={OWL} at="34 22" scale={0.82} />
    </>
  ),
};

export function WayPicture({ way }: { way: Way }) {
  const Picture = PICTURES[way];
  return (
    <svg
      class={`way-picture way-${way}`}
      viewBox="0 0 120 80"
      aria-hidden="true"
      stroke={INK}
      stroke-width="2.2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <Picture />
    </svg>
  );
}

function Head({ look: { Face, color }, at, scale }: { look: Look; at: string; scale: number }) {
  return (
    <g transform={`translate(${at}) scale(${scale})`} style={{ color }} fill={color} stroke-width="3">
      <Face />
    </g>
  );
}

function Tile({ letter, at, tilt }: { letter: string; at: string; tilt: number }) {
  return (
    <g transform={`translate(${at}) rotate(${tilt})`}>
      <rect width="20" height="22" rx="4" fill="var(--cream)" />
      <text x="10" y="16.5" fill={INK} stroke="none" font-size="15" font-weight="600" text-anchor="middle">
        {letter}
      </text>
    </g>
  );
}
