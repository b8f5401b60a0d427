// The background music for a performance: a soft bass and a ticking clock, with no melody that would disturb
// talking.
import { type Bar, barOf, type WrittenNote } from "./bars.ts";
import { OCTAVE } from "./synth.ts";

const CALM_TEMPO = 100;
const HURRIED_TEMPO = 150;
/** The bass line in D minor. Each inner list is one bar. */
const WALK = [[50, 45, 50, 48], [46, 41, 46, 45], [43, 46, 50, 46], [45, 52, 45, 49]];
const TICK_TOCK = [84, 79, 84, 79];
/** In a hurry, the music climbs a semitone after so many bars. */
const BARS_PER_CLIMB = 4;

export function calmBar(index: number): Bar {
  return barOf(CALM_TEMPO, walk(index));
}

export function hurriedBar(index: number): Bar {
  const offbeats = WALK[index % WALK.length].map((pitch, beat): WrittenNote => (
    { instrument: "marimba", pitch: pitch + 2 * OCTAVE, beat: beat + 0.5, beats: 0.6, level: 0.5 }
  ));
  const climb = Math.floor(index / BARS_PER_CLIMB);
  const beats = [...walk(index), ...offbeats].map((note) => ({ ...note, pitch: note.pitch + climb }));
  return barOf(HURRIED_TEMPO, beats);
}

function walk(index: number): WrittenNote[] {
  return WALK[index % WALK.length].flatMap((pitch, beat): WrittenNote[] => [
    { instrument: "bass", pitch, beat, beats: 0.7 },
    { instrument: "wood", pitch: TICK_TOCK[beat], beat, beats: 0.1, level: 0.25 },
  ]);
}
