import { useEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../ink/picture.ts";
import { t } from "../text/index.ts";
import type { Exhibit } from "./story.ts";

const PIXELS = 500;
const REPLAY_MS = 4000;

export function Gallery({ exhibits }: { exhibits: Exhibit[] }) {
  return (
    <div class="gallery">{exhibits.map((exhibit, index) => <Frame key={index} exhibit={exhibit} />)}</div>
  );
}

function Frame({ exhibit: { term, artist, ink } }: { exhibit: Exhibit }) {
  const canvas = useRef<HTMLCanvasElement>(null), [replays, setReplays] = useState(0);
  useEffect(() => {
    const picture = new Picture(), start = performance.now();
    let shown = 0, request = 0;
    const frame = () => {
      const due = ink.length * (replays ? Math.min(1, (performance.now() - start) / REPLAY_MS) : 1);
      while (shown < due) picture.add(ink[shown++]);
      picture.paint(canvas.current!.getContext("2d")!, PIXELS);
      if (shown < ink.length) request = requestAnimationFrame(frame);
    };
    frame();
    return () => cancelAnimationFrame(request);
  }, [replays]);
  return (
    <figure>
      <button type="button" aria-label={t.recap.replay(term)} onClick={() => setReplays(replays + 1)}>
        <canvas ref={canvas} width={PIXELS} height={PIXELS} />
      </button>
      <figcaption>
        <b>{term}</b> <small>{artist}</small>
      </figcaption>
    </figure>
  );
}
