// The canvas that shows a drawing while it is made, and takes the strokes of those who may draw.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { browserClock } from "../net/clock.ts";
import type { You } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";
import { FIRST_NIB, strokeAt } from "./nib.ts";
import { Painter } from "./painter.ts";
import { Pen } from "./pen.ts";
import { type Point, SIZE } from "./picture.ts";
import { Pointers } from "./pointers.ts";
import type { Sketch } from "./sketch.ts";
import { Tools } from "./tools.tsx";

/** A larger canvas would be slower to paint on a large screen, and would show no more detail. */
const MOST_PIXELS = 2 * SIZE;
const MAIN_BUTTON = 0;

type CanvasEvent = PointerEvent & { currentTarget: HTMLCanvasElement };

export function LiveCanvas({ sketch, you }: { sketch: Sketch; you: You }) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [nib, setNib] = useState(FIRST_NIB);
  const seats = you.seats.filter((seat) => seat.may_draw).map((seat) => seat.id);
  const pointers = usePointers(sketch, seats);
  const drawable = seats.length > 0;

  useLayoutEffect(() => {
    if (frame.current && canvas.current) return keepPainted(sketch, frame.current, canvas.current);
  }, [sketch]);

  const press = (event: CanvasEvent) => {
    if (!drawable || event.button !== MAIN_BUTTON) return;
    event.preventDefault();
    const point = pointOf(event);
    const stroke = strokeAt(point, nib, sketch.picture);
    const draws = stroke && pointers.press(event, stroke, point);
    if (draws) event.currentTarget.setPointerCapture(event.pointerId);
  };

  return (
    <div class={classes("live-canvas", drawable && "with-tools")}>
      <div class="live-canvas-frame" ref={frame}>
        <canvas
          ref={canvas}
          class={classes(drawable && "drawable")}
          role="img"
          aria-label={t.ink.canvas}
          onPointerDown={press}
          onPointerMove={(event) => pointers.move(event, pointOf(event))}
          onPointerUp={(event) => pointers.lift(event)}
          onPointerCancel={(event) => pointers.cancel(event)}
        />
      </div>
      {drawable && <Tools nib={nib} setNib={setNib} edit={(op) => pointers.edit(op)} />}
    </div>
  );
}

function usePointers(sketch: Sketch, seats: number[]): Pointers {
  const pointers = useMemo(() => {
    const pens = seats.map((seat) => new Pen(sketch, seat, browserClock));
    return new Pointers(pens, browserClock);
  }, [sketch, sketch.round, seats.join()]);
  useEffect(() => {
    sketch.beforeReplace = () => pointers.flush();
    return () => pointers.flush();
  }, [pointers]);
  return pointers;
}

/** Keeps the canvas the largest square in its frame, with the sketch on it. Returns a function that stops it. */
function keepPainted(sketch: Sketch, frame: HTMLElement, canvas: HTMLCanvasElement): () => void {
  const painter = new Painter(canvas);
  let nextFrame = 0;
  const paint = () => {
    nextFrame = 0;
    if (canvas.width) painter.paint(sketch.picture);
  };
  const resize = () => {
    const side = Math.min(frame.clientWidth, frame.clientHeight);
    const pixels = Math.min(Math.round(side * devicePixelRatio), MOST_PIXELS);
    canvas.style.width = `${side}px`;
    canvas.style.height = `${side}px`;
    canvas.width = pixels;
    canvas.height = pixels;
    paint();
  };
  sketch.onChange = () => {
    if (!nextFrame) nextFrame = requestAnimationFrame(paint);
  };
  const observer = new ResizeObserver(resize);
  observer.observe(frame);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(nextFrame);
    sketch.onChange = () => {};
  };
}

function pointOf({ clientX, clientY, currentTarget }: CanvasEvent): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const onCanvas = (offset: number) => Math.max(0, Math.min(SIZE, Math.round(offset / width * SIZE)));
  return [onCanvas(clientX - left), onCanvas(clientY - top)];
}
