// What the tool bar has chosen, and what a touch of the canvas then makes.
import { MAX_DRAWING_FILLS, type PenRule } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { toast } from "../ui/toast.tsx";
import { fillAround } from "./fill/fill.ts";
import { linesOf } from "./fill/lines.ts";
import { type ColorName, cssColor, ERASER, PALETTE } from "./palette.ts";
import type { Stroke } from "./pen.ts";
import type { Picture, Point } from "./picture.ts";

export const WIDTHS = { thin: 6, medium: 12, thick: 28 };
const ERASER_WIDTH = 70;

export interface Nib {
  tool: "pen" | "fill" | "eraser";
  color: ColorName;
  width: keyof typeof WIDTHS;
}

export const FIRST_NIB: Nib = { tool: "pen", color: "black", width: "medium" };

/** Returns null if a fill would change nothing, or if the drawing already has all the fills that it may. */
export function strokeAt(
  point: Point,
  { tool, color, width }: Nib,
  picture: Picture,
  rule?: PenRule,
): Stroke | null {
  const paint = PALETTE[color];
  if (tool === "eraser") return { ...ERASER, width: ERASER_WIDTH };
  if (tool === "pen") return { ...paint, width: Math.max(WIDTHS[width], rule?.least_width ?? 0) };
  if (picture.fillsUsed >= MAX_DRAWING_FILLS) {
    toast(t.ink.noMoreFills);
    return null;
  }
  const filled = fillAround(point, linesOf(picture));
  // A double tap makes only one fill, or it would take two taps on undo to remove.
  const last = picture.visible.pop();
  const repeats = last?.color === cssColor(paint) && `${last.rings}` === `${filled?.fill}`;
  return filled && !repeats ? { ...paint, ...filled } : null;
}
