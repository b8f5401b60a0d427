// The live canvas, and the tools of whoever may draw on it.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTable } from "../table.ts";
import { t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { Pen } from "./pen.ts";
import { COLORS, ERASER, SIZE } from "./picture.ts";

const WIDTHS = [12, 28, 6];
const ERASER_WIDTH = 70;

export function Easel() {
  const { link: { sketch }, you, game } = useTable();
  const frame = useRef<HTMLDivElement>(null), canvas = useRef<HTMLCanvasElement>(null);
  const [color, setColor] = useState(0), [width, setWidth] = useState(0);
  const seats = you.seats.filter((seat) => seat.may_draw).map((seat) => seat.id);
  const pens = useMemo(() => seats.map((seat) => new Pen(sketch, seat)), [seats.join(), game?.round?.id]);
  // When performer and partner share a tablet, each finger gets one of their pens.
  const down = useMemo(() => new Map<number, Pen>(), [pens]);
  const lastUsed = useRef(0);

  useEffect(() => {
    const flush = sketch.beforeReplace = () => pens.forEach((pen) => pen.flush());
    return flush;
  }, [pens]);

  useLayoutEffect(() => {
    const box = frame.current!, paper = canvas.current!;
    let request = 0;
    const paint = () => {
      request = 0;
      sketch.picture.paint(paper.getContext("2d")!, paper.width);
    };
    sketch.onChange = () => request ||= requestAnimationFrame(paint);
    const observer = new ResizeObserver(() => {
      const side = Math.min(box.clientWidth, box.clientHeight);
      paper.style.width = paper.style.height = `${side}px`;
      paper.width = paper.height = Math.min(Math.round(side * devicePixelRatio), 2 * SIZE);
      paint();
    });
    observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
      sketch.onChange = () => {};
    };
  }, [sketch]);

  const pointAt = (event: PointerEvent) => {
    const { left, top, width } = canvas.current!.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top].map((offset) =>
      Math.max(0, Math.min(SIZE, Math.round(offset / width * SIZE)))
    );
  };
  const press = (event: PointerEvent) => {
    const free = pens.findIndex((pen) => ![...down.values()].includes(pen));
    if (free < 0 || event.button > 0) return;
    event.preventDefault();
    canvas.current!.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pens[lastUsed.current = free]);
    pens[free].start(color, color === ERASER ? ERASER_WIDTH : WIDTHS[width], pointAt(event));
  };
  const lift = (event: PointerEvent) => down.delete(event.pointerId);
  const edit = (op: "undo" | "clear") => {
    down.clear();
    (pens[lastUsed.current] ?? pens[0]).do(op);
  };

  return (
    <div class="easel">
      <div class="easel-frame" ref={frame}>
        <canvas
          ref={canvas}
          class={pens.length ? "drawable" : ""}
          role="img"
          aria-label={t.ink.canvas}
          onPointerDown={press}
          onPointerMove={(event) => down.get(event.pointerId)?.move(pointAt(event))}
          onPointerUp={lift}
          onPointerCancel={lift}
        />
      </div>
      {pens.length > 0 && (
        <div class="tools" role="group" aria-label={t.ink.tools}>
          {t.ink.colors.map((name, index) => (
            <button
              type="button"
              key={index}
              class="swatch"
              aria-label={name}
              aria-pressed={color === index}
              onClick={() => setColor(index)}
            >
              <i style={{ background: COLORS[index] }} />
            </button>
          ))}
          <button
            type="button"
            class="swatch nib"
            aria-label={t.ink.widths[width]}
            onClick={() => setWidth((width + 1) % WIDTHS.length)}
          >
            <i style={{ height: `${WIDTHS[width] / 2}px` }} />
          </button>
          <IconButton
            icon="eraser"
            label={t.ink.eraser}
            pressed={color === ERASER}
            onClick={() => setColor(ERASER)}
          />
          <IconButton icon="undo" label={t.ink.undo} onClick={() => edit("undo")} />
          <IconButton icon="bin" label={t.ink.clear} onClick={() => edit("clear")} />
        </div>
      )}
    </div>
  );
}
