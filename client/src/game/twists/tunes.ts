// Each twist is announced by a little tune that imitates it.
import type { GameView } from "../../net/protocol.ts";
import type { TwistName } from "../../text/shapes.ts";
import type { Note } from "../../ui/audio/synth.ts";
import { chord, run } from "../../ui/audio/tunes.ts";

function after(seconds: number, notes: Note[]): Note[] {
  return notes.map((note) => ({ ...note, at: note.at + seconds }));
}

function dyingAway(notes: Note[]): Note[] {
  return notes.map((note, index) => ({ ...note, level: 0.75 ** index }));
}

export const TWIST_TUNES: Record<TwistName, Note[]> = {
  // Steps on tiptoe, and a bump.
  blind: [...run("pluck", [60, 63, 60, 66], 0.26, 0.1), ...chord("wood", [50, 57], 1.1, 0.25)],
  // One sweep with no gap.
  one_line: run("marimba", [60, 62, 64, 67, 69, 72, 74, 76, 74, 72, 74, 76, 79, 81, 84], 0.07, 0.3),
  fading: dyingAway(run("pluck", [88, 83, 88, 83, 88, 83, 88, 83], 0.18, 0.35)),
  // A phrase, and the same backwards.
  mirror: [
    ...run("marimba", [67, 71, 74, 79], 0.13, 0.3),
    ...after(0.75, run("pluck", [79, 74, 71, 67], 0.13, 0.3)),
  ],
  fat_pen: [...run("brass", [48, 43, 48], 0.32, 0.26), ...chord("brass", [36, 43, 48], 0.96, 0.6)],
  // A scale that misses its last note.
  other_hand: [...run("pluck", [72, 74, 76, 77], 0.17, 0.2), ...chord("pluck", [78, 79], 0.85, 0.6)],
  single_words: run("marimba", [72, 79, 76], 0.5, 0.2),
  // It rises at the end, twice.
  questions: [...run("pluck", [69, 67, 76], 0.14, 0.3), ...after(0.7, run("pluck", [72, 70, 81], 0.14, 0.4))],
  // Seven, counted down.
  few_words: run("wood", [84, 83, 81, 79, 77, 76, 72], 0.17, 0.12),
  singing: [...run("brass", [60, 64, 67, 72, 67, 64], 0.17, 0.17), ...chord("brass", [60, 72], 1.02, 0.7)],
  slow_motion: run("trombone", [55, 52, 48], 0.7, 0.75),
  // Five fingers, and a snap.
  one_hand: [...run("marimba", [72, 74, 76, 77, 79], 0.12, 0.2), ...chord("snare", [66], 0.85, 0.1)],
  // A dance that stops dead.
  statue: [
    ...run("pluck", [67, 72, 71, 74, 72, 76], 0.11, 0.12),
    ...chord("keys", [72, 79, 84, 91], 0.7, 1.4),
  ],
  lightning: [
    ...run("pluck", [96, 91, 93, 86, 88, 79, 72], 0.04, 0.1),
    ...chord("snare", [30, 38], 0.3, 1.4),
    ...chord("brass", [48, 55, 60], 0.3, 0.6),
  ],
};

/** Each team's turn in the lap opens with it. */
export function twistTune({ twist, phase }: GameView): Note[] | undefined {
  return twist && phase === "preparing" ? TWIST_TUNES[twist.name] : undefined;
}
