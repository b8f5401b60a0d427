// A fill is worked out once, on the device that was tapped, and travels as polygons.
// So every screen shows the same, whatever its size and in whichever order two pens' ink reaches it.
import type { Ink } from "../../net/protocol.ts";
import type { Point } from "../picture.ts";
import { areaAround } from "./area.ts";
import { ringsOf } from "./rings.ts";

export type Fill = Required<Pick<Ink, "fill">>;

/** `lines` comes from `linesOf`. Returns null if the area is too small to fill. */
export function fillAround(tap: Point, lines: Uint8Array): Fill | null {
  const rings = ringsOf(areaAround(tap, lines));
  if (!rings.length) return null;
  return { fill: rings.map((ring) => ring.flat()) };
}
