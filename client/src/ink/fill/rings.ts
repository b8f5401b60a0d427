// The edges of an area, as polygons with few corners.
import { MAX_FILL_POINTS } from "../../net/protocol.ts";
import { type Point, SIZE } from "../picture.ts";
import type { Area } from "./area.ts";

/** How far a simplified edge may lie from the true one. Even the thinnest line covers that much. */
const TOLERANCE = 1.5;
const COARSER = 1.5;
const FEWEST_CORNERS = 3;

/** Clockwise from east. `left` and `right` are the cells ahead of a corner, as seen from it. */
const HEADINGS = [
  { step: [1, 0], left: [0, -1], right: [0, 0] },
  { step: [0, 1], left: [0, 0], right: [-1, 0] },
  { step: [-1, 0], left: [-1, 0], right: [-1, -1] },
  { step: [0, -1], left: [-1, -1], right: [0, -1] },
];
const EAST = 0;

/** An intricate area gets coarser edges, until the server will take them. */
export function ringsOf(area: Area): Point[][] {
  const exact = traceAll(area);
  for (let tolerance = TOLERANCE;; tolerance *= COARSER) {
    const rings = exact
      .map((ring) => simplified([...ring, ring[0]], tolerance))
      .filter((ring) => ring.length >= FEWEST_CORNERS);
    if (rings.flat().length <= MAX_FILL_POINTS) return rings;
  }
}

function traceAll(area: Area): Point[][] {
  const rings = [];
  const tracedTops = new Set<number>();
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const isTop = area(x, y) && !area(x, y - 1);
      if (isTop && !tracedTops.has(y * SIZE + x)) rings.push(trace(area, [x, y], tracedTops));
    }
  }
  return rings;
}

/** Walks between the cells with the area on the right, and notes each cell whose top it passes. */
function trace(area: Area, start: Point, tracedTops: Set<number>): Point[] {
  const corners: Point[] = [];
  let [x, y] = start;
  let heading = EAST;
  do {
    if (heading === EAST) tracedTops.add(y * SIZE + x);
    const { step, left, right } = HEADINGS[heading];
    x += step[0];
    y += step[1];
    let turn = 0;
    if (!area(x + right[0], y + right[1])) turn = 1;
    else if (area(x + left[0], y + left[1])) turn = -1;
    if (turn) corners.push([x, y]);
    heading = (heading + turn + HEADINGS.length) % HEADINGS.length;
  } while (x !== start[0] || y !== start[1] || heading !== EAST);
  return corners;
}

/** The Ramer-Douglas-Peucker algorithm. The line's last point is left out. */
function simplified(line: Point[], tolerance: number): Point[] {
  const distances = line.map((point) => distance(point, line[0], line[line.length - 1]));
  const farthest = distances.reduce((best, each, index) => each > distances[best] ? index : best, 0);
  if (distances[farthest] <= tolerance) return [line[0]];
  return [
    ...simplified(line.slice(0, farthest + 1), tolerance),
    ...simplified(line.slice(farthest), tolerance),
  ];
}

/** From the first point to the stretch between the other two. */
function distance([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - fromX - share * dx, y - fromY - share * dy);
}
