// The lobby's music: a lazy swing for marimba, keys and bass. It makes up a new melody for each eight bars,
// and every third time the melody rests.
import { type Bar, barOf, type WrittenNote } from "./bars.ts";
import { OCTAVE } from "./synth.ts";

const TEMPO = 96;
/** Where the second half of a beat falls. */
const SWING = 0.62;
const SECTION_BARS = 8;

interface Chord {
  root: number;
  /** The chord's notes, chosen to lie close to those of its neighbours. */
  keys: number[];
}

const F = { root: 41, keys: [57, 60, 65] };
const G_MINOR = { root: 43, keys: [58, 62, 65] };
const A_MINOR = { root: 45, keys: [57, 60, 64] };
const B_FLAT = { root: 46, keys: [58, 62, 65] };
const C = { root: 48, keys: [55, 60, 64] };
const D_MINOR = { root: 50, keys: [57, 62, 65] };

const PROGRESSIONS: Chord[][] = [
  [F, D_MINOR, G_MINOR, C, F, D_MINOR, C, F],
  [F, A_MINOR, B_FLAT, C, F, A_MINOR, C, F],
  [B_FLAT, C, A_MINOR, D_MINOR, B_FLAT, G_MINOR, C, F],
  [D_MINOR, B_FLAT, F, C, D_MINOR, B_FLAT, C, F],
];
/** F major's pentatonic scale, which suits all these chords in passing. */
const SCALE = [65, 67, 69, 72, 74, 77, 79, 81];
const FIFTH = 7;

/** The beats on which a bar's notes fall. A call is busy, and its answer leaves room to breathe. */
const CALLS = [[0, 1, 1.5, 2, 3], [0, 0.5, 1.5, 2, 3.5], [0.5, 1, 2, 2.5, 3], [0, 1.5, 2, 3], [0, 0.5, 1, 2]];
const ANSWERS = [[0, 1.5, 2], [0, 2], [0, 0.5, 1], [0.5, 1, 2]];
/** From each note to the next, in steps of the scale. */
const CONTOURS = [
  [1, 1, -1, 1],
  [-1, -1, 2, -1],
  [2, -1, -1, 1],
  [0, 1, 1, -2],
  [-1, 1, 1, 1],
  [1, -2, 1, 0],
  [-2, 1, 0, -1],
];

export function lobbyBar(index: number): Bar {
  const section = Math.floor(index / SECTION_BARS);
  const bar = index % SECTION_BARS;
  const chord = PROGRESSIONS[section % PROGRESSIONS.length][bar];
  const melodyRests = section % 3 === 2;
  const beats = [...band(chord, bar), ...melodyRests ? [] : melody(chord, section, bar)];
  return barOf(TEMPO, beats.map(swung));
}

function band({ root, keys }: Chord, bar: number): WrittenNote[] {
  const strums = bar % 2 ? [1, 2.5] : [1, 3];
  const fifth = root + FIFTH - (root > B_FLAT.root ? OCTAVE : 0);
  return [
    { instrument: "bass", pitch: root, beat: 0, beats: 2 },
    { instrument: "bass", pitch: fifth, beat: 2, beats: 1.8, level: 0.8 },
    ...strums.flatMap((beat) =>
      keys.map((pitch): WrittenNote => ({ instrument: "keys", pitch, beat, beats: 1.6 }))
    ),
    ...[1, 1.5, 3, 3.5].map((beat): WrittenNote => (
      { instrument: "shaker", pitch: 112, beat, beats: 0.15, level: beat % 1 ? 0.3 : 0.5 }
    )),
  ];
}

/** The second half of a section repeats the shapes of the first, and comes home. */
function melody(chord: Chord, section: number, bar: number): WrittenNote[] {
  const isLast = bar === SECTION_BARS - 1;
  if (isLast) return [{ instrument: "marimba", pitch: pick([65, 77], section), beat: 0, beats: 3 }];
  const isCall = bar % 2 === 0;
  const rhythm = pick(isCall ? CALLS : ANSWERS, section);
  const contour = pick(CONTOURS, section * SECTION_BARS + (isCall ? 0 : bar));
  let degree = pick([2, 3, 4, 5], section);
  return rhythm.map((beat, note) => {
    if (note) degree = Math.max(0, Math.min(SCALE.length - 1, degree + contour[note - 1]));
    const isStressed = beat % 2 === 0 || note === rhythm.length - 1;
    if (isStressed) degree = nearestIn(chord, degree);
    return { instrument: "marimba", pitch: SCALE[degree], beat, beats: 1.5, level: isStressed ? 0.9 : 0.7 };
  });
}

/** The degree of the scale that is nearest to this one and belongs to the chord. */
function nearestIn({ root, keys }: Chord, degree: number): number {
  const belongs = (each: number) => [root, ...keys].some((pitch) => (SCALE[each] - pitch) % OCTAVE === 0);
  return [...SCALE.keys()].filter(belongs).sort((a, b) => Math.abs(a - degree) - Math.abs(b - degree))[0];
}

/** As if by chance, but always the same for a seed and a number of choices. */
function pick<T>(choices: T[], seed: number): T {
  const noise = Math.abs(Math.sin(1 + seed * 12.9 + choices.length)) * 10_000;
  return choices[Math.floor(noise) % choices.length];
}

function swung(note: WrittenNote): WrittenNote {
  return note.beat % 1 ? { ...note, beat: Math.floor(note.beat) + SWING } : note;
}
