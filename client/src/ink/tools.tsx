// Every colour, width and tool is one tap away. The style sheet lays the three groups around the canvas.
import type { ComponentChildren } from "preact";
import type { PenRule } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { type Nib, WIDTHS } from "./nib.ts";
import { type ColorName, cssColor, PALETTE } from "./palette.ts";
import type { Edit } from "./pen.ts";

const COLOR_NAMES = Object.keys(PALETTE) as ColorName[];
const WIDTH_NAMES = Object.keys(WIDTHS) as Nib["width"][];

interface Props {
  /** Under a twist there is no bucket, and no tool that would get round it. */
  rule?: PenRule;
  nib: Nib;
  setNib(nib: Nib): void;
  edit(op: Edit): void;
}

export function Tools({ rule, nib, setNib, edit }: Props) {
  const pickColor = (color: ColorName) =>
    setNib({ ...nib, color, tool: nib.tool === "fill" ? "fill" : "pen" });
  const toggle = (tool: Nib["tool"]) => setNib({ ...nib, tool: nib.tool === tool ? "pen" : tool });
  return (
    <>
      <div class="tools colors" role="group" aria-label={t.ink.palette}>
        {COLOR_NAMES.map((color) => (
          <Swatch
            key={color}
            label={t.ink.colors[color]}
            pressed={nib.tool !== "eraser" && nib.color === color}
            onClick={() => pickColor(color)}
          >
            <i style={{ background: cssColor(PALETTE[color]) }} />
          </Swatch>
        ))}
      </div>
      <div class="tools nibs" role="group" aria-label={t.ink.tools}>
        {!rule?.least_width && WIDTH_NAMES.map((width) => (
          <Swatch
            key={width}
            label={t.ink.widths[width]}
            pressed={nib.tool === "pen" && nib.width === width}
            onClick={() => setNib({ ...nib, width, tool: "pen" })}
          >
            <i style={{ height: `${WIDTHS[width] / 2}px` }} />
          </Swatch>
        ))}
        {!rule && (
          <IconButton
            icon="bucket"
            label={t.ink.fill}
            pressed={nib.tool === "fill"}
            onClick={() => toggle("fill")}
          />
        )}
        {!rule?.one_line && (
          <IconButton
            icon="eraser"
            label={t.ink.eraser}
            pressed={nib.tool === "eraser"}
            onClick={() => toggle("eraser")}
          />
        )}
      </div>
      <div class="tools edits">
        <IconButton icon="undo" label={t.ink.undo} repeats onClick={() => edit("undo")} />
        {!rule?.one_line && <IconButton icon="bin" label={t.ink.clear} onClick={() => edit("clear")} />}
      </div>
    </>
  );
}

interface SwatchProps {
  label: string;
  pressed: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Swatch({ label, pressed, onClick, children }: SwatchProps) {
  return (
    <button
      type="button"
      class="icon-button swatch"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
