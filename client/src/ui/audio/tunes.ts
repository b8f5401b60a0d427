// The short sounds of the game.
import type { Note } from "./synth.ts";

const DRUM_STROKE_SECONDS = 0.06;
const DRUM_PITCH = 54;

/** One note after the other, `step` seconds apart. */
export function run(
  instrument: Note["instrument"],
  pitches: number[],
  step: number,
  seconds: number,
): Note[] {
  return pitches.map((pitch, index) => ({ instrument, pitch, at: index * step, seconds }));
}

export function chord(
  instrument: Note["instrument"],
  pitches: number[],
  at: number,
  seconds: number,
): Note[] {
  return pitches.map((pitch) => ({ instrument, pitch, at, seconds }));
}

/** It swells to its end, and the left hand is a little weaker. */
function drumRoll(seconds: number): Note[] {
  const strokes = Math.round(seconds / DRUM_STROKE_SECONDS);
  return Array.from({ length: strokes }, (_, index) => ({
    instrument: "snare",
    pitch: DRUM_PITCH,
    at: index * DRUM_STROKE_SECONDS,
    seconds: 0.16,
    level: (0.4 + 0.6 * index / strokes) * (index % 2 ? 0.8 : 1),
  }));
}

export const TUNES = {
  turn: run("pluck", [72, 79], 0.11, 0.25),
  lastLap: run("brass", [67, 67, 67, 72], 0.22, 0.3),
  die: run("wood", [75, 70, 77, 73, 76, 69], 0.1, 0.05),
  go: run("pluck", [74, 74, 81], 0.13, 0.16),
  tick: run("pluck", [85], 0, 0.04),
  timeUp: run("pluck", [67, 63, 58], 0.2, 0.4),
  drum: drumRoll(2.8),
  found: run("pluck", [76, 80, 83, 88], 0.07, 0.3),
  absent: run("pluck", [58, 53], 0.16, 0.3),
  win: run("pluck", [72, 76, 79, 84, 79, 84, 88], 0.14, 0.45),
  /** Under an attempt's tiles, until `right` or `wrong` cuts it off. */
  attempt: drumRoll(5),
  tile: run("wood", [72], 0, 0.14),
  right: [
    ...chord("brass", [55, 62, 67, 71], 0, 0.13),
    ...chord("brass", [60, 67, 72, 76], 0.18, 1.1),
    ...chord("shaker", [110], 0.18, 1.4),
  ],
  wrong: [...run("trombone", [58, 57, 56], 0.3, 0.28), ...chord("trombone", [55], 0.9, 0.8)],
} satisfies Record<string, Note[]>;

export type TuneName = keyof typeof TUNES;
