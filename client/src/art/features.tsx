// What the mascots' faces share: eyes, mouths and paws in each mood, on a grid of 64.

export const INK = "#2b2233";
export const CREAM = "#fff8e7";
const TONGUE = "#ff8f8f";
const WATER = "#9fdcff";
const GOLD = "#ffc53d";

export type Mood = "cheer" | "sulk" | "fret";

/** Where a feature sits, and how large it is. With no mood, a mascot is calm. */
interface Feature {
  mood?: Mood;
  x?: number;
  y: number;
  size?: number;
}

function place({ x = 32, y, size = 1 }: Feature, mirrored = false): string {
  return `translate(${x} ${y}) scale(${mirrored ? -size : size} ${size})`;
}

/** The left eye in each mood. */
const EYES = {
  calm: (
    <g stroke="none">
      <circle r="3.3" fill={INK} />
      <circle cx="1.1" cy="-1.1" r="1.1" fill="#fff" />
    </g>
  ),
  cheer: <path d="M-4 1.8q4-7 8 0" fill="none" stroke-width="2.6" />,
  sulk: (
    <>
      <path d="M-3.6 1.2L3.4-1a3.7 3.9 0 1 1-7 2.2z" fill={INK} stroke="none" />
      <path d="M-5 1.2L4.4-1.8" stroke-width="2" />
    </>
  ),
  fret: (
    <>
      <circle r="4.6" fill="#fff" stroke-width="1.5" />
      <circle cx="1" r="1.7" fill={INK} stroke="none" />
      <path d="M-4.5-6.5q5 0 8-3" fill="none" stroke-width="1.8" />
    </>
  ),
};

export function Eyes({ apart, ...feature }: Feature & { apart: number }) {
  const { mood, x = 32 } = feature;
  const eye = EYES[mood ?? "calm"];
  return (
    <>
      <g transform={place({ ...feature, x: x - apart })}>{eye}</g>
      <g transform={place({ ...feature, x: x + apart }, !!mood)}>{eye}</g>
    </>
  );
}

const MOUTHS = {
  cheer: (
    <>
      <path d="M-7-2.5H7q0 9-7 9t-7-9z" fill={INK} stroke-width="1.5" />
      <path d="M-4 4q4-5 8 0-4 3.5-8 0z" fill={TONGUE} stroke="none" />
    </>
  ),
  sulk: <path d="M-5.5 3q5.5-6 11 0" fill="none" stroke-width="2.2" />,
  fret: <path d="M-7-2H7v6H-7zM-2.3-2v6M2.3-2v6" fill="#fff" stroke-width="1.5" />,
};

/** Each mascot has a calm mouth of its own. */
export function Mouth(feature: Feature & { mood: Mood }) {
  return <g transform={place(feature)}>{MOUTHS[feature.mood]}</g>;
}

function Drop(feature: Feature) {
  return <path transform={place(feature)} d="M0-6q8 10 0 10t0-10z" fill={WATER} stroke-width="1.5" />;
}

function Pair({ path, fill }: { path: string; fill?: string }) {
  return (
    <g fill={fill} stroke-width="2.4">
      <path d={path} />
      <path d={path} transform="matrix(-1 0 0 1 64 0)" />
    </g>
  );
}

/** The arms reach out from behind the face. */
export function RaisedArms() {
  return <Pair path="M30 54Q0 56-6 38a4.5 4.5 0 0 1 8.5-3Q8 46 30 44z" />;
}

/** In front of the face: sparkles, a tear, or clenched paws and a bead of sweat. */
export const GESTURES = {
  cheer: (
    <path
      d="M-3 14l1.5 4 4 1.5-4 1.5L-3 25l-1.5-4-4-1.5 4-1.5zM68 6l1.5 4 4 1.5-4 1.5L68 17l-1.5-4-4-1.5 4-1.5z"
      fill={GOLD}
      stroke-width="1.2"
    />
  ),
  sulk: <Drop x={15} y={42} />,
  fret: (
    <>
      <Pair path="M8 62q-4-13 4-15t8 13z" />
      <Drop x={59} y={17} size={1.3} />
    </>
  ),
};
