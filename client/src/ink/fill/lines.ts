// Where a picture's lines lie. No canvas is read for it: a browser that resists fingerprinting answers with noise.
import { edgeOf } from "../outline.ts";
import { erases, type Picture, SIZE } from "../picture.ts";

/** Where the edge of a stroke crosses the middle of a row, and whether it runs down (1) or up (-1). */
interface Crossing {
  x: number;
  direction: number;
}

/** For each cell of a grid of `SIZE`, row by row: 1 where a line lies, else 0. */
export function linesOf({ visible }: Picture): Uint8Array {
  const cells = new Uint8Array(SIZE * SIZE);
  for (const mark of visible.filter(({ kind }) => kind === "line")) {
    for (const [row, crossings] of crossingsByRow(edgeOf(mark.points, mark.width))) {
      fillRow(cells.subarray(row * SIZE, (row + 1) * SIZE), crossings, erases(mark) ? 0 : 1);
    }
  }
  return cells;
}

function crossingsByRow(edge: number[][]): Map<number, Crossing[]> {
  const rows = new Map<number, Crossing[]>();
  edge.forEach(([fromX, fromY], index) => {
    const [toX, toY] = edge[(index + 1) % edge.length];
    const end = cellAt(Math.max(fromY, toY));
    for (let row = cellAt(Math.min(fromY, toY)); row < end; row++) {
      const x = fromX + (row + 0.5 - fromY) / (toY - fromY) * (toX - fromX);
      const crossings = rows.get(row) ?? [];
      crossings.push({ x, direction: Math.sign(toY - fromY) });
      rows.set(row, crossings);
    }
  });
  return rows;
}

/** It follows the nonzero rule, as the painter does, so a stroke that crosses itself has no hole. */
function fillRow(row: Uint8Array, crossings: Crossing[], value: number) {
  let winding = 0;
  let from = 0;
  for (const { x, direction } of crossings.sort((one, other) => one.x - other.x)) {
    if (winding) row.fill(value, from, cellAt(x));
    winding += direction;
    from = cellAt(x);
  }
}

/** The first cell whose middle lies beyond this coordinate. */
function cellAt(coordinate: number): number {
  return Math.max(0, Math.min(SIZE, Math.round(coordinate)));
}
