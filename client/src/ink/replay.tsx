// A finished drawing, drawn again from its first stroke.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/index.ts";
import { REDUCED_MOTION, useMedia } from "../ui/device/media.ts";
import { Painter } from "./painter.ts";
import type { Picture } from "./picture.ts";

const REPLAY_MS = 2000;
const PIXELS = 800;

interface Props {
  picture: Picture;
  /** With 0, as under reduced motion, the picture stands still. */
  ms?: number;
  pixels?: number;
  /** It starts over when this changes. */
  take?: unknown;
}

/** A square as wide as its parent, unless a style sheet gives `.replay` a width. */
export function Replay({ picture, ms = REPLAY_MS, pixels = PIXELS, take }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const still = useMedia(REDUCED_MOTION) || !ms;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const painter = new Painter(canvas.current);
    const start = performance.now();
    let request = 0;
    const frame = () => {
      const share = still ? 1 : (performance.now() - start) / ms;
      painter.paint(picture.upTo(share));
      if (share < 1) request = requestAnimationFrame(frame);
      else painter.rest();
    };
    frame();
    return () => cancelAnimationFrame(request);
  }, [picture, still, pixels, take]);
  return (
    <canvas ref={canvas} class="replay" role="img" aria-label={t.ink.canvas} width={pixels} height={pixels} />
  );
}
