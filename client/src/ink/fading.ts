// Ink that fades. Ink carries no time, so each screen counts from when it first showed a point.
import { PAPER } from "./palette.ts";
import type { Mark, Picture } from "./picture.ts";

export const FRESH_MS = 1500;
export const GONE_MS = 4500;
/** A line is painted in pieces of one shade each, the darker over the paler. */
const SHADES = 8;

export class Fading {
  private picture?: Picture;
  /** For each line, when each of its points appeared. */
  private times = new WeakMap<Mark, number[]>();

  /** What is still in sight. Ink that a picture comes with is old, so a reload brings nothing back. */
  marksOf(picture: Picture, now: number): Mark[] {
    const appeared = picture === this.picture ? now : -Infinity;
    this.picture = picture;
    for (const mark of picture.marks) {
      const times = this.times.get(mark) ?? [];
      while (times.length < mark.points.length) times.push(appeared);
      this.times.set(mark, times);
    }
    return picture.visible.flatMap((mark) => piecesOf(mark, this.times.get(mark) ?? [], now));
  }
}

function piecesOf(mark: Mark, times: number[], now: number): Mark[] {
  const shades = times.map((time) => shadeAt(now - time));
  return [...new Set(shades)].filter((shade) => shade > 0).map((shade) => ({
    ...mark,
    // Each piece runs to the end of the line. Pieces that only met would be smoothed apart at their joints.
    points: mark.points.slice(shades.indexOf(shade)),
    color: towardsPaper(mark.color, shade / SHADES),
    path: undefined,
  }));
}

function shadeAt(ageMs: number): number {
  const strength = (GONE_MS - ageMs) / (GONE_MS - FRESH_MS);
  return Math.ceil(SHADES * Math.max(0, Math.min(1, strength)));
}

/** The colour is opaque, because the pieces overlap. */
function towardsPaper(color: string, strength: number): string {
  const channel = (hex: string, index: number) => parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16);
  const mixed = [0, 1, 2].map((index) =>
    strength * channel(color, index) + (1 - strength) * channel(PAPER, index)
  );
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}
