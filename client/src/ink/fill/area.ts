// Which cells a fill covers. The grid has `SIZE` cells to a side, and is kept row by row.
import { type Point, SIZE } from "../picture.ts";

/** A finger seldom closes an outline, so a fill stops at gaps up to twice this wide (9 px on a small phone). */
const NEAR_LINE = 16;

const OPEN = 0;
const LINE = 1;
const NEAR = 2;
const INSIDE = 3;
const OUTSIDE = 4;

const STEPS = [-1, 1, -SIZE, SIZE];

/** Whether the cell is covered. None beyond the grid is. */
export type Area = (x: number, y: number) => boolean;

/** The space around the tap, up to the middle of the lines that enclose it. `lines` is 1 where one lies. */
export function areaAround(tap: Point, lines: Uint8Array): Area {
  const cells = lines.slice();
  const start = nearestFreeCell(tap, lines);
  spread(cells, cellsOf(cells, LINE), OPEN, { steps: NEAR_LINE, as: NEAR });

  // A tap close to a line first spreads to the open space nearby. Inside a tiny shape it finds none.
  const besideLine = cells[start] === NEAR;
  cells[start] = INSIDE;
  if (besideLine) spread(cells, [start], NEAR, { steps: NEAR_LINE });
  spread(cells, cellsOf(cells, INSIDE), OPEN);

  // Inside and outside grow towards each other: first into corners and gaps, then under the lines.
  relabel(cells, OPEN, OUTSIDE);
  spread(cells, cellsBeside(cells, NEAR), NEAR);
  relabel(cells, NEAR, OUTSIDE);
  spread(cells, cellsBeside(cells, LINE), LINE);
  return (x, y) => x >= 0 && x < SIZE && y >= 0 && y < SIZE && cells[y * SIZE + x] === INSIDE;
}

/** A tap on a line is meant for the space beside it. */
function nearestFreeCell([tapX, tapY]: Point, lines: Uint8Array): number {
  const tapped = Math.min(tapY, SIZE - 1) * SIZE + Math.min(tapX, SIZE - 1);
  if (!lines[tapped]) return tapped;
  let nearest = tapped;
  let shortest = Infinity;
  for (let cell = 0; cell < lines.length; cell++) {
    if (lines[cell]) continue;
    const squaredDistance = (cell % SIZE - tapX) ** 2 + (Math.floor(cell / SIZE) - tapY) ** 2;
    if (squaredDistance < shortest) {
      nearest = cell;
      shortest = squaredDistance;
    }
  }
  return nearest;
}

interface Spreading {
  steps?: number;
  /** The label that the neighbours get. By default each gets the label of the cell that has reached it. */
  as?: number;
}

/** The cells in `from` take over their neighbours that are labelled `into`, and those take over theirs. */
function spread(cells: Uint8Array, from: number[], into: number, { steps = Infinity, as }: Spreading = {}) {
  let front = from;
  for (let step = 0; step < steps && front.length; step++) {
    const next: number[] = [];
    const take = (cell: number, label: number) => {
      if (cells[cell] !== into) return;
      cells[cell] = label;
      next.push(cell);
    };
    for (const cell of front) {
      const label = as ?? cells[cell];
      if (cell % SIZE > 0) take(cell - 1, label);
      if (cell % SIZE < SIZE - 1) take(cell + 1, label);
      if (cell >= SIZE) take(cell - SIZE, label);
      if (cell < cells.length - SIZE) take(cell + SIZE, label);
    }
    front = next;
  }
}

function cellsOf(cells: Uint8Array, label: number): number[] {
  const found = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === label) found.push(cell);
  return found;
}

/** The cells, inside or outside, that touch one with this label. */
function cellsBeside(cells: Uint8Array, label: number): number[] {
  const found = [];
  for (const cell of cellsOf(cells, label)) {
    for (const step of STEPS) if (cells[cell + step] >= INSIDE) found.push(cell + step);
  }
  return found;
}

function relabel(cells: Uint8Array, from: number, to: number) {
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === from) cells[cell] = to;
}
