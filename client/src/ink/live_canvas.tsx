// The canvas that shows a drawing while it is made, and takes the strokes of those who may draw.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { browserClock } from "../net/clock.ts";
import type { PenRule, You } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";
import { toast } from "../ui/toast.tsx";
import { Fading } from "./fading.ts";
import { FIRST_NIB, strokeAt } from "./nib.ts";
import { Painter } from "./painter.ts";
import { Pen } from "./pen.ts";
import { type Mark, type Point, SIZE } from "./picture.ts";
import { Pointers } from "./pointers.ts";
import type { Sketch } from "./sketch.ts";
import { Tools } from "./tools.tsx";

/** A larger canvas would be slower to paint on a large screen, and would show no more detail. */
const MOST_PIXELS = 2 * SIZE;
const FADING_FRAME_MS = 100;
const MAIN_BUTTON = 0;

type CanvasEvent = PointerEvent & { currentTarget: HTMLCanvasElement };

interface Props {
  sketch: Sketch;
  you: You;
  /** What a twist does to this canvas. */
  rule?: PenRule;
}

export function LiveCanvas({ sketch, you, rule }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [nib, setNib] = useState(FIRST_NIB);
  const seats = you.seats.filter((seat) => seat.may_draw).map((seat) => seat.id);
  const pointers = usePointers(sketch, seats);
  const drawable = seats.length > 0;

  useLayoutEffect(() => {
    if (frame.current && canvas.current) return keepPainted(sketch, frame.current, canvas.current, rule);
  }, [sketch, rule?.hidden, rule?.fades]);

  const press = (event: CanvasEvent) => {
    if (!drawable || event.button !== MAIN_BUTTON) return;
    event.preventDefault();
    const point = pointOf(event, rule);
    // A stylus takes over from the palm that came down before it, so the palm's mark is not the one line.
    const lineIsOver = rule?.one_line && sketch.picture.marks.length > 0 && !pointers.isPalmDown(event);
    if (lineIsOver) return toast(t.twists.lineIsOver);
    const stroke = strokeAt(point, nib, sketch.picture, rule);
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
          onPointerMove={(event) => pointers.move(event, pointOf(event, rule))}
          onPointerUp={(event) => pointers.lift(event)}
          onPointerCancel={(event) => pointers.cancel(event)}
        />
        {rule?.hidden && <p class="covered">{t.twists.covered}</p>}
      </div>
      {drawable && <Tools rule={rule} nib={nib} setNib={setNib} edit={(op) => pointers.edit(op)} />}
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
function keepPainted(
  sketch: Sketch,
  frame: HTMLElement,
  canvas: HTMLCanvasElement,
  rule?: PenRule,
): () => void {
  const painter = new Painter(canvas);
  const fading = new Fading();
  const inSight = (): Mark[] => {
    if (rule?.hidden) return [];
    return rule?.fades ? fading.marksOf(sketch.picture, browserClock.now()) : sketch.picture.visible;
  };
  let nextFrame = 0;
  const paint = () => {
    nextFrame = 0;
    if (canvas.width) painter.paint({ visible: inSight() });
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
  const fader = rule?.fades ? setInterval(sketch.onChange, FADING_FRAME_MS) : undefined;
  const observer = new ResizeObserver(resize);
  observer.observe(frame);
  return () => {
    observer.disconnect();
    clearInterval(fader);
    cancelAnimationFrame(nextFrame);
    sketch.onChange = () => {};
  };
}

function pointOf({ clientX, clientY, currentTarget }: CanvasEvent, rule?: PenRule): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const onCanvas = (offset: number) => Math.max(0, Math.min(SIZE, Math.round(offset / width * SIZE)));
  const x = onCanvas(clientX - left);
  return [rule?.mirrored ? SIZE - x : x, onCanvas(clientY - top)];
}
