import assert from "node:assert/strict";
import { DOUBLE_TAP_MS, type Snapshot, SURPRISE_MS, TapFilter } from "../src/ui/taps/tap_filter.ts";
import { TestClock } from "./support.ts";

/** Controls in one row, each with its left and right edge and, if it differs from its name, its label. */
type Row = Record<string, [left: number, right: number, label?: string]>;

class Phone {
  readonly clock = new TestClock();
  readonly guard = new TapFilter<string>(this.clock);
  private scene: Snapshot<string> = new Map();

  constructor(row: Row) {
    this.show(row);
    this.clock.advance(SURPRISE_MS);
  }

  show(row: Row) {
    const before = this.scene;
    this.scene = new Map();
    for (const [name, [left, right, label]] of Object.entries(row)) {
      this.scene.set(name, { meaning: label ?? name, box: { left, right, top: 0, bottom: 50 } });
    }
    this.guard.screenChanged(before, this.scene);
  }

  tap(control: string, x: number, repeats = false): boolean {
    return this.guard.admits({ control, point: { x, y: 25 }, repeats });
  }

  enter(control: string): boolean {
    return this.guard.admits({ control });
  }
}

Deno.test("the second half of a double tap misses the button that the first brought up", () => {
  const phone = new Phone({ iAmBen: [0, 300] });
  assert(phone.tap("iAmBen", 100));
  phone.show({ firstTerm: [0, 150], secondTerm: [150, 300] });
  phone.clock.advance(DOUBLE_TAP_MS - 1);
  assert(!phone.tap("firstTerm", 110));
  phone.clock.advance(1);
  assert(phone.tap("firstTerm", 110));
});

Deno.test("a thumb that moves on to what its own tap brought up never waits", () => {
  const phone = new Phone({ palette: [0, 50] });
  phone.tap("palette", 25);
  phone.show({ black: [0, 50], red: [100, 150] });
  assert(phone.tap("red", 125));
});

Deno.test("a tap 0.6 s after a team-mate's does not reach the next step", () => {
  const phone = new Phone({ proceed: [0, 300] });
  phone.show({ roll: [0, 300] });
  phone.clock.advance(600);
  assert(!phone.tap("roll", 100));
  assert(!phone.enter("roll"));
  phone.clock.advance(SURPRISE_MS - 600);
  assert(phone.tap("roll", 100));
});

Deno.test("a control that moved counts only where it already was, and always for a key", () => {
  for (const [x, counts] of [[140, false], [190, true]] as const) {
    const phone = new Phone({ foxes: [0, 150], whales: [150, 300] });
    phone.show({ foxes: [0, 100], whales: [100, 200] });
    assert.equal(phone.tap("whales", x), counts);
    phone.clock.advance(DOUBLE_TAP_MS);
    assert(phone.enter("foxes"));
  }
});

Deno.test("a control that stays as it is takes a tap at once, whatever changes round it", () => {
  const phone = new Phone({ guessed: [0, 150] });
  phone.show({ guessed: [0, 150], no: [150, 300] });
  assert(phone.tap("guessed", 100));
});

Deno.test("a double tap does not pass a question, and a considered one does", () => {
  const phone = new Phone({ end: [0, 300] });
  phone.tap("end", 100);
  phone.show({ end: [0, 300, "Sure?"] });
  assert(!phone.tap("end", 100));
  phone.clock.advance(DOUBLE_TAP_MS);
  assert(phone.tap("end", 100));
});

Deno.test("Enter twice does not overrule a warning, even one that is slow to come", () => {
  for (const delay of [10, 2000]) {
    const phone = new Phone({ choose: [0, 300] });
    phone.enter("choose");
    phone.clock.advance(delay);
    phone.show({ choose: [0, 300, "Take it anyway"] });
    phone.clock.advance(200);
    assert(!phone.enter("choose"));
  }
});

Deno.test("Enter after typing always counts", () => {
  const phone = new Phone({});
  phone.show({ send: [0, 50] });
  for (let line = 0; line < 3; line++) {
    phone.guard.typedFor("send");
    assert(phone.enter("send"));
  }
});

Deno.test("a double tap counts once, except on a control that is made for it", () => {
  const phone = new Phone({ lock: [0, 150], undo: [150, 300] });
  assert.deepEqual([phone.tap("lock", 100), phone.tap("lock", 100)], [true, false]);
  assert.deepEqual([phone.tap("undo", 200, true), phone.tap("undo", 200, true)], [true, true]);
});

Deno.test("dropped taps do not keep a control deaf", () => {
  const phone = new Phone({ lock: [0, 150] });
  const counted = [0, 1, 2].map(() => {
    phone.clock.advance(DOUBLE_TAP_MS / 2);
    return phone.tap("lock", 100);
  });
  assert.deepEqual(counted, [true, false, true]);
});

Deno.test("the second half of a double tap misses a button that lay under the first one's", () => {
  const phone = new Phone({ sheet: [100, 200], menu: [250, 300], admit: [50, 220] });
  assert(phone.tap("admit", 150));
  phone.show({ sheet: [100, 200], menu: [250, 300] });
  assert(!phone.tap("sheet", 150));
  assert(phone.tap("menu", 260));
  phone.clock.advance(DOUBLE_TAP_MS);
  assert(phone.tap("sheet", 150));
});
