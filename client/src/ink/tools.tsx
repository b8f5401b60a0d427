// One row of tools, so that a small phone keeps its height for the canvas. The colours take its place when asked.
import { useState } from "preact/hooks";
import { t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { COLORS, ERASER } from "./picture.ts";

const WIDTHS = [12, 28, 6];
const ERASER_WIDTH = 70;

export const FIRST_NIB = { color: 0, width: 0, erasing: false };
type Nib = typeof FIRST_NIB;

export function inkOf({ color, width, erasing }: Nib): [color: number, width: number] {
  return erasing ? [ERASER, ERASER_WIDTH] : [color, WIDTHS[width]];
}

export function Tools(
  { nib, setNib, edit }: { nib: Nib; setNib(nib: Nib): void; edit(op: "undo" | "clear"): void },
) {
  const [palette, setPalette] = useState(false);
  const pick = (color: number) => {
    setNib({ ...nib, color, erasing: false });
    setPalette(false);
  };
  return (
    <div class="tools" role="group" aria-label={t.ink.tools}>
      {palette
        ? t.ink.colors.map((name, color) => (
          <button
            type="button"
            key={color}
            class="swatch"
            aria-label={name}
            aria-pressed={nib.color === color}
            onClick={() => pick(color)}
          >
            <i style={{ background: COLORS[color] }} />
          </button>
        ))
        : (
          <>
            <button
              type="button"
              class="swatch palette"
              aria-label={t.ink.color}
              onClick={() => setPalette(true)}
            >
              <i style={{ color: COLORS[nib.color] }} />
            </button>
            <button
              type="button"
              class="swatch nib"
              aria-label={t.ink.widths[nib.width]}
              onClick={() => setNib({ ...nib, width: (nib.width + 1) % WIDTHS.length, erasing: false })}
            >
              <i style={{ height: `${WIDTHS[nib.width] / 2}px` }} />
            </button>
            <IconButton
              icon="eraser"
              label={t.ink.eraser}
              pressed={nib.erasing}
              onClick={() => setNib({ ...nib, erasing: !nib.erasing })}
            />
            <IconButton icon="undo" label={t.ink.undo} onClick={() => edit("undo")} />
            <IconButton icon="bin" label={t.ink.clear} onClick={() => edit("clear")} />
          </>
        )}
    </div>
  );
}
