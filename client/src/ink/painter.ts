// Puts a picture on a canvas. Lines lie above all fills, so that a fill never covers part of its outline.
import { outline } from "./outline.ts";
import { PAPER } from "./palette.ts";
import { erases, type Mark, type Picture, type Point, SIZE } from "./picture.ts";

export class Painter {
  private ground?: Ground;

  /** The canvas is a square of any size. */
  constructor(private canvas: HTMLCanvasElement) {}

  paint({ visible }: Pick<Picture, "visible">) {
    const context = contextOf(this.canvas);
    paintLines(context, visible);

    // From here on, each layer goes beneath the one before.
    context.globalCompositeOperation = "destination-over";
    const settled = visible.map(({ kind }) => kind).lastIndexOf("fill") + 1;
    if (!settled) return paintPaper(context);
    for (const mark of visible.slice(settled).filter(erases)) paintMark(context, mark);
    if (this.ground?.canvas.width !== this.canvas.width) this.ground = new Ground(this.canvas.width);
    this.ground.update(visible.slice(0, settled).filter((mark) => mark.kind === "fill" || erases(mark)));
    context.drawImage(this.ground.canvas, 0, 0, SIZE, SIZE);
  }

  /** Frees the memory that only speeds up the next frame, since a gallery shows many pictures at once. */
  rest() {
    this.ground = undefined;
  }
}

/** The paper with its fills. It is kept between frames, so a frame copies it once instead of painting each fill. */
class Ground {
  readonly canvas: HTMLCanvasElement;
  private painted: Path2D[] = [];

  constructor(pixels: number) {
    this.canvas = squareCanvas(pixels);
  }

  update(marks: Mark[]) {
    const context = contextOf(this.canvas);
    const paths = marks.map(pathOf);
    const onlyGrew = this.painted.every((path, index) => path === paths[index]);
    const kept = onlyGrew ? this.painted.length : 0;
    if (!kept) paintPaper(context);
    for (const mark of marks.slice(kept)) paintMark(context, mark);
    this.painted = paths;
  }
}

export function squareCanvas(pixels: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
}

/** It draws in the picture's coordinates. */
function contextOf(canvas: HTMLCanvasElement) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas");
  context.setTransform(canvas.width / SIZE, 0, 0, canvas.width / SIZE, 0, 0);
  return context;
}

/** Leaves the canvas clear between them. */
function paintLines(context: CanvasRenderingContext2D, marks: Mark[]) {
  context.clearRect(0, 0, SIZE, SIZE);
  for (const mark of marks.filter(({ kind }) => kind === "line")) {
    context.globalCompositeOperation = erases(mark) ? "destination-out" : "source-over";
    paintMark(context, mark);
  }
}

function paintPaper(context: CanvasRenderingContext2D) {
  context.fillStyle = PAPER;
  context.fillRect(0, 0, SIZE, SIZE);
}

function paintMark(context: CanvasRenderingContext2D, mark: Mark) {
  context.fillStyle = mark.color;
  context.fill(pathOf(mark), mark.kind === "fill" ? "evenodd" : "nonzero");
}

function pathOf(mark: Mark): Path2D {
  mark.path ??= mark.kind === "fill" ? polygons(mark.rings) : outline(mark.points, mark.width);
  return mark.path;
}

function polygons(rings: Point[][]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    ring.forEach(([x, y], index) => index ? path.lineTo(x, y) : path.moveTo(x, y));
  }
  return path;
}
