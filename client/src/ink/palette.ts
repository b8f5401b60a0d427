// The colours of the pens, and how ink names them.
import type { Ink } from "../net/protocol.ts";

export const PAPER = "#fffdf8";
/** The colours that ink can name by a number, in its `color`. It gives any other as `rgb`. */
const NUMBERED = ["#2b2233", "#d93a26", "#1f66c1", "#2f9440", "#f5b513", "#8a5426", "#e867b0", PAPER];

type Paint = Pick<Ink, "color" | "rgb">;

export const ERASER: Paint = { color: 7 };

/** In the order of the tool bar. */
export const PALETTE = {
  black: { color: 0 },
  red: { color: 1 },
  orange: { rgb: "#f47c20" },
  yellow: { color: 4 },
  green: { color: 3 },
  blue: { color: 2 },
  grey: { rgb: "#9794a1" },
  pink: { color: 6 },
  brown: { color: 5 },
  beige: { rgb: "#f3cfa2" },
  purple: { rgb: "#8348c9" },
  lightBlue: { rgb: "#7ccbf5" },
} satisfies Record<string, Paint>;

export type ColorName = keyof typeof PALETTE;

export function cssColor({ color = 0, rgb }: Paint): string {
  return rgb ?? NUMBERED[color];
}
