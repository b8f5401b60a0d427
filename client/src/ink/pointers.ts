// Which finger, stylus or mouse holds which pen. When performer and partner share a tablet, it has two pens.
//
// A hand that writes rests on the glass, often before its stylus does. A browser reports that as one more
// touch, so a palm is known only by the stylus that comes with it, and its mark is then taken back.
import type { Clock } from "../net/clock.ts";
import type { Edit, Pen, Stroke } from "./pen.ts";
import type { Point } from "./picture.ts";

/** A touch that has stayed this close to where it landed is resting. The canvas is 1,000 wide. */
const RESTING_WITHIN = 40;
/** For this long after a stylus was last seen, we assume that the hand holding it is still over the glass. */
export const STYLUS_NEAR_MS = 1500;

type Pointer = Pick<PointerEvent, "pointerId" | "pointerType">;

interface Contact {
  pen: Pen;
  isTouch: boolean;
  landedAt: Point;
  resting: boolean;
}

export class Pointers {
  private contacts = new Map<number, Contact>();
  private lastUsed: Pen | undefined;
  private stylusSeenAt = -Infinity;

  constructor(readonly pens: Pen[], private clock: Clock) {}

  /** Returns whether the pointer draws. */
  press(pointer: Pointer, stroke: Stroke, point: Point): boolean {
    this.notice(pointer);
    const isTouch = pointer.pointerType === "touch";
    if (isStylus(pointer)) this.takeBackPalms();
    // With a second pen, the touch may be the partner's finger.
    if (isTouch && this.stylusIsNear && this.pens.length === 1) return false;
    const pen = this.freePen();
    if (!pen) return false;
    this.contacts.set(pointer.pointerId, { pen, isTouch, landedAt: point, resting: true });
    this.lastUsed = pen;
    pen.start(stroke, point);
    return true;
  }

  /** Whether this pointer is a stylus whose press would take a touch's mark back. */
  isPalmDown(pointer: Pointer): boolean {
    return isStylus(pointer) && [...this.contacts.values()].some(({ isTouch }) => isTouch);
  }

  move(pointer: Pointer, point: Point) {
    this.notice(pointer);
    const contact = this.contacts.get(pointer.pointerId);
    if (!contact) return;
    const [x, y] = contact.landedAt;
    if (Math.hypot(point[0] - x, point[1] - y) > RESTING_WITHIN) contact.resting = false;
    contact.pen.move(point);
  }

  lift(pointer: Pointer) {
    this.notice(pointer);
    if (this.stylusIsNear) this.takeBackIfResting(pointer.pointerId);
    this.contacts.delete(pointer.pointerId);
  }

  /** Some systems recognise a palm themselves, and then cancel its touch. */
  cancel(pointer: Pointer) {
    this.takeBackIfResting(pointer.pointerId);
    this.contacts.delete(pointer.pointerId);
  }

  edit(op: Edit) {
    this.contacts.clear();
    const pen = this.lastUsed ?? this.pens[0];
    pen.edit(op);
  }

  flush() {
    this.pens.forEach((pen) => pen.flush());
  }

  private get stylusIsNear(): boolean {
    return this.clock.now() - this.stylusSeenAt < STYLUS_NEAR_MS;
  }

  private notice(pointer: Pointer) {
    if (isStylus(pointer)) this.stylusSeenAt = this.clock.now();
  }

  private freePen(): Pen | undefined {
    const held = [...this.contacts.values()].map((contact) => contact.pen);
    return this.pens.find((pen) => !held.includes(pen));
  }

  private takeBackPalms() {
    for (const id of this.contacts.keys()) this.takeBackIfResting(id);
    // A palm may have slid, and the stylus gets a pen in any case.
    for (const [id, contact] of this.contacts) {
      if (contact.isTouch && !this.freePen()) this.takeBack(id, contact);
    }
  }

  private takeBackIfResting(id: number) {
    const contact = this.contacts.get(id);
    if (contact?.isTouch && contact.resting) this.takeBack(id, contact);
  }

  private takeBack(id: number, { pen }: Contact) {
    pen.dropStroke();
    this.contacts.delete(id);
  }
}

function isStylus({ pointerType }: Pointer): boolean {
  return pointerType === "pen";
}
