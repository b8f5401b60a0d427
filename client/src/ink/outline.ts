// The shape of a stroke, as a felt pen would leave it.
import { getStroke } from "perfect-freehand";

const FELT_PEN = { thinning: 0.25, smoothing: 0.6, streamline: 0.3, last: true };
/** How far the two points that are added at a sharp corner lie towards its neighbours. */
const LEG = 1 / 4;

/** The corners of the polygon around a stroke. */
export function edgeOf(points: number[][], width: number): number[][] {
  return getStroke(points.flatMap(withLegs), { size: width, ...FELT_PEN });
}

export function outline(points: number[][], width: number): Path2D {
  const edge = edgeOf(points, width);
  const path = new Path2D();
  edge.forEach(([x, y], index) => {
    const [nextX, nextY] = edge[(index + 1) % edge.length];
    path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  });
  return path;
}

/** perfect-freehand leaves out the line between two sharp corners in a row, which a quick scribble is full of. */
function withLegs(point: number[], index: number, points: number[][]): number[][] {
  const before = points[index - 1];
  const after = points[index + 1];
  if (!before || !after || !isSharp(before, point, after)) return [point];
  return [leg(point, before), point, point, leg(point, after)];
}

/** Whether the line turns by a right angle or more. */
function isSharp([fromX, fromY]: number[], [x, y]: number[], [toX, toY]: number[]): boolean {
  return (x - fromX) * (toX - x) + (y - fromY) * (toY - y) <= 0;
}

function leg([x, y]: number[], [toX, toY]: number[]): number[] {
  return [x + (toX - x) * LEG, y + (toY - y) * LEG];
}
