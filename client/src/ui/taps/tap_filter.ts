// Decides whether a tap was meant for the control that it landed on. It uses no browser API; guard_page.ts
// feeds it.
import type { Clock } from "../../net/clock.ts";

/** Two taps this close together are one double tap. */
export const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 48;
/** The time to notice a change that nobody here asked for, and to stop a thumb that is on its way. */
export const SURPRISE_MS = 800;

export interface Point {
  x: number;
  y: number;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The controls that can be tapped, with what each says and where it is. */
export type Snapshot<Control> = Map<Control, { meaning: string; box: Box }>;

export interface Tap<Control> {
  control: Control;
  /** Where the tap landed. A press by a key or a screen reader has no position. */
  point?: Point;
  /** The control is made for quick taps in a row, as a keypad is. */
  repeats?: boolean;
}

interface Change<Control> {
  control: Control;
  until: number;
  /** Where the control was, if it only moved. */
  formerBox?: Box;
  /** Where another control lay over it, if it was only uncovered. */
  cover?: Box;
  /** The tap that brought the change about. */
  cause?: Tap<Control>;
}

export class TapFilter<Control> {
  private changes: Change<Control>[] = [];
  private latest?: { tap: Tap<Control>; at: number };

  constructor(private readonly clock: Pick<Clock, "now">) {}

  screenChanged(before: Snapshot<Control>, after: Snapshot<Control>) {
    const now = this.clock.now();
    const cause = this.recentTap();
    const until = now + (cause ? DOUBLE_TAP_MS : SURPRISE_MS);
    this.changes = this.changes.filter((change) => change.until > now);
    const gone = [...before].filter(([control]) => !after.has(control)).map(([, { box }]) => box);
    for (const [control, { meaning, box }] of after) {
      const former = before.get(control);
      if (former?.meaning !== meaning) this.changes.push({ control, until, cause });
      else if (!sameBox(former.box, box)) this.changes.push({ control, until, cause, formerBox: former.box });
      for (const cover of gone.filter((other) => former && overlap(other, former.box))) {
        this.changes.push({ control, until, cause, cover });
      }
    }
  }

  /** Whoever has typed into a form means to send it, however quick they were. */
  typedFor(submit: Control) {
    this.changes = this.changes.filter(({ control }) => control !== submit);
    this.latest = undefined;
  }

  admits(tap: Tap<Control>): boolean {
    const now = this.clock.now();
    const again = this.recentTap()?.control === tap.control;
    const meant = again
      ? !!tap.repeats
      : !this.changes.some((change) => change.until > now && misleads(change, tap));
    if (meant) this.latest = { tap, at: now };
    return meant;
  }

  private recentTap(): Tap<Control> | undefined {
    return this.latest && this.clock.now() - this.latest.at < DOUBLE_TAP_MS ? this.latest.tap : undefined;
  }
}

function misleads<Control>(
  { control, formerBox, cover, cause }: Change<Control>,
  tap: Tap<Control>,
): boolean {
  if (control !== tap.control) return false;
  if (cover && !(tap.point && contains(cover, tap.point))) return false;
  // A key goes to the focus, which a control takes along when it moves.
  if (!tap.point) return !formerBox;
  if (formerBox && contains(formerBox, tap.point)) return false;
  if (!cause) return true;
  // The user's own tap caused the change. A second tap on the same spot is a slip, but one elsewhere was
  // aimed.
  return !!cause.point && distance(cause.point, tap.point) < DOUBLE_TAP_PIXELS;
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return left <= x && x <= right && top <= y && y <= bottom;
}

function overlap(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

function sameBox(one: Box, other: Box): boolean {
  return one.left === other.left && one.top === other.top && one.right === other.right &&
    one.bottom === other.bottom;
}
