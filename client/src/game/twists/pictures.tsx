// A picture for each twist, on a grid of 100. The style sheet gives all shapes their outline of ink.
import type { VNode } from "preact";
import type { TwistName } from "../../text/shapes.ts";

const INK = "#2b2233";
const CREAM = "#fff8e7";
const SKIN = "#f7c99b";
const YELLOW = "#ffc53d";
const ORANGE = "#f0703c";
const BLUE = "#4d9bf0";
const GREEN = "#5cb85f";
const PURPLE = "#a97be8";
const PINK = "#ff9483";
const STONE = "#c3ccd5";

/** It stands on its tip, which is at the origin of `place`. */
function Pencil({ place, color = YELLOW }: { place: string; color?: string }) {
  return (
    <g transform={place}>
      <path d="M-6-13v-27h12v27" fill={color} />
      <path d="M-6-40v-4q0-4 6-4t6 4v4z" fill={PINK} />
      <path d="M0 0l-6-13h12z" fill={CREAM} />
      <path d="M0 0l-2-4.5h4z" fill={INK} />
    </g>
  );
}

function Hand({ place, color }: { place: string; color: string }) {
  return (
    <g transform={place}>
      <path
        d="M-14 24L-31 3c-4-7 4-12 9-6l6 7v-29c0-7 9-7 9 0v17-24c0-7 9.5-7 9.5 0v24-20c0-7 9-7 9 0v22-13c0-7 9-7 9 0V8q0 10-6 16z"
        fill={color}
      />
      <rect x="-17" y="24" width="34" height="11" rx="4" fill={BLUE} />
    </g>
  );
}

function Bubble({ place, color }: { place: string; color: string }) {
  return (
    <path
      transform={place}
      d="M-11-12h22q9 0 9 9v5q0 9-9 9H-2l-9 8v-8q-9 0-9-9v-5q0-9 9-9z"
      fill={color}
    />
  );
}

const BIG_BUBBLE = "M26 14h48q18 0 18 18v22q0 18-18 18H46L24 90l2-18Q8 72 8 54V32q0-18 18-18z";

const PICTURES: Record<TwistName, () => VNode> = {
  blind: () => (
    <>
      <path d="M76 41l17-13 3 13zM76 43l19 6-8 11z" fill={PURPLE} />
      <circle cx="46" cy="48" r="34" fill={SKIN} />
      <path d="M40 14q1-8 9-8M47 14q4-5 10-3M34 64q12 11 24 0" />
      <path d="M15 32q31-7 62 0 4 9 3 20-17 4-27 1l-7-5-7 5q-10 3-27-1-1-11 3-20z" fill={PURPLE} />
      <path d="M25 40q6 6 12 0M55 40q6 6 12 0" />
      <Pencil place="translate(62 94) rotate(50) scale(.85)" />
    </>
  ),
  one_line: () => (
    <>
      <path
        d="M7 84C30 90 60 66 62 44 64 26 44 24 39 42 33 22 12 28 16 46 20 66 48 92 70 78"
        stroke={ORANGE}
        stroke-width="6"
      />
      <Pencil place="translate(70 78) rotate(18) scale(1.3)" color={ORANGE} />
    </>
  ),
  fading: () => (
    <>
      <path d="M8 88h.1M17 90h2M28 89l5-1M41 86q8-2 15 0" stroke={BLUE} stroke-width="5" />
      <path d="M14 72V38c0-36 52-36 52 0v34l-9-8-8 9-9-9-9 9-8-9z" fill={CREAM} />
      <path d="M31 34v5M49 34v5" stroke-width="6" />
      <ellipse cx="40" cy="50" rx="4" ry="5" fill={INK} />
      <Pencil place="translate(63 87) rotate(27) scale(1.1)" color={BLUE} />
    </>
  ),
  mirror: () => (
    <>
      <rect x="44" y="70" width="12" height="25" rx="6" fill={YELLOW} />
      <ellipse cx="50" cy="39" rx="33" ry="35" fill={YELLOW} />
      <ellipse cx="50" cy="39" rx="25" ry="27" fill="#d3e7ff" />
      <path d="M50 17v44" stroke-dasharray="1 6" />
      <path d="M44 28v22L30 39z" fill={ORANGE} />
      <path d="M56 28v22l14-11z" fill={CREAM} />
      <path d="M10 62v12M4 68h12M89 6v10M84 11h10" />
    </>
  ),
  fat_pen: () => (
    <>
      <path d="M16 82q14-10 30-1t38 0" stroke={GREEN} stroke-width="19" />
      <g transform="translate(34 75) rotate(35)">
        <path d="M-9 3v-15H9v10z" fill={INK} />
        <path d="M-12-12l-7-11h38l-7 11z" fill={CREAM} />
        <path d="M-19-23v-39q0-9 9-9h20q9 0 9 9v39z" fill={GREEN} />
        <path d="M-19-35h38v-17h-38z" fill={CREAM} />
      </g>
    </>
  ),
  other_hand: () => (
    <>
      <Hand place="translate(38 45) rotate(-10) scale(.95)" color={SKIN} />
      <path d="M9 91l8-4 5 6 8-6 6 6 9-5 6 5 8-5 8 2" stroke={ORANGE} stroke-width="4" />
      <Pencil place="translate(68 89) rotate(18) scale(1.1)" />
      <path d="M88 28Q88 11 70 11m6-6l-6 6 6 6" />
    </>
  ),
  single_words: () => (
    <>
      <Bubble place="translate(26 20)" color={YELLOW} />
      <Bubble place="translate(73 44) scale(-1 1)" color={BLUE} />
      <Bubble place="translate(30 72)" color={GREEN} />
      <path d="M17 20h18M65 44h16M23 72h14" stroke-width="6" />
    </>
  ),
  questions: () => (
    <>
      <path d={BIG_BUBBLE} fill={BLUE} />
      <path d="M39 35c0-15 23-15 23-1 0 9-11 8-11 16M51 61v.1" stroke-width="13" />
      <path d="M39 35c0-15 23-15 23-1 0 9-11 8-11 16M51 61v.1" stroke={CREAM} stroke-width="7" />
    </>
  ),
  few_words: () => (
    <>
      <path d={BIG_BUBBLE} fill={ORANGE} />
      <path d="M37 26h27L46 61" stroke-width="14" />
      <path d="M37 26h27L46 61" stroke={CREAM} stroke-width="8" />
    </>
  ),
  singing: () => (
    <>
      <circle cx="38" cy="60" r="31" fill={SKIN} />
      <path d="M21 54q5-7 11 0M43 52q5-7 11 0M30 29q0-8 8-9" />
      <ellipse cx="39" cy="71" rx="9" ry="11" fill={INK} />
      <ellipse cx="39" cy="77" rx="5" ry="3.5" fill={PINK} stroke="none" />
      <path d="M73 35V11l19-5v24M73 18l19-5M91 72V52l6 5" />
      <circle cx="68" cy="35" r="5.5" fill={PURPLE} />
      <circle cx="87" cy="30" r="5.5" fill={PURPLE} />
      <circle cx="86" cy="72" r="5.5" fill={YELLOW} />
    </>
  ),
  slow_motion: () => (
    <>
      <path d="M76 46l-4-17M85 46l5-17" />
      <path d="M5 84q10-11 28-12h35V54c0-16 25-16 25 0v10q0 20-22 20z" fill={GREEN} />
      <circle cx="40" cy="49" r="27" fill={ORANGE} />
      <path d="M40 50c7 0 7-10-1-10-13 0-13 20 1 20 20 0 20-29-1-29-10 0-17 6-20 14" />
      <circle cx="71" cy="25" r="5.5" fill={CREAM} />
      <circle cx="91" cy="25" r="5.5" fill={CREAM} />
      <path d="M72 25h.1M92 25h.1M77 58q5 5 10 0" />
    </>
  ),
  one_hand: () => (
    <>
      <Hand place="translate(53 52) rotate(10) scale(1.15)" color={CREAM} />
      <path d="M13 36q1-11 9-18M5 29q2-8 7-13M90 52q1 11-6 20" />
    </>
  ),
  statue: () => (
    <>
      <path d="M50 34v20l-9 20M50 54l14 5-2 15M50 38L34 31 28 15M50 38l16 3 11-11" stroke-width="14" />
      <path
        d="M50 34v20l-9 20M50 54l14 5-2 15M50 38L34 31 28 15M50 38l16 3 11-11"
        stroke={STONE}
        stroke-width="8"
      />
      <circle cx="52" cy="19" r="12" fill={STONE} />
      <path d="M48 17h.1M56 17h.1M49 24h6M13 46v10M8 51h10M86 8v10M81 13h10" />
      <path d="M29 76h44v12H29z" fill={CREAM} />
      <rect x="21" y="87" width="60" height="9" rx="3" fill={PURPLE} />
    </>
  ),
  lightning: () => (
    <>
      <rect x="10" y="26" width="36" height="50" rx="6" transform="rotate(-16 28 51)" fill={BLUE} />
      <rect x="54" y="26" width="36" height="50" rx="6" transform="rotate(16 72 51)" fill={ORANGE} />
      <path d="M48 4h22L58 37h19L37 96l8-41H26z" fill={YELLOW} />
    </>
  ),
};

export function TwistPicture({ name }: { name: TwistName }) {
  const Shapes = PICTURES[name];
  return (
    <svg class="twist-picture" viewBox="-12 -12 124 124" aria-hidden="true">
      <rect x="-10" y="-10" width="120" height="120" rx="26" />
      <Shapes />
    </svg>
  );
}
