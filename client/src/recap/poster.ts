// The recap as one picture, to keep or to send round.
import { INK } from "../art/features.tsx";
import { Painter, squareCanvas } from "../ink/painter.ts";
import { WORD_LENGTH } from "../net/protocol.ts";
import { CHART_ASPECT } from "./chart.tsx";
import type { Exhibit } from "./story.ts";
import { wrap } from "./wrap.ts";

const WIDTH = 1200;
const MARGIN = 70;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 24;
const BACKGROUND = "#f6ecd9";
const TILE_COLOR = "#ffc53d";
const TITLE_SIZE = 60;
const STANDINGS_SIZE = 52;
const LETTER_SIZE = 76;
const TEXT_SIZE = 28;
const ARTIST_SIZE = 20;

const BOLD_ABOVE = 30;
// Down from the top edge. For a text it is the baseline.
const DATE_Y = 70;
const TITLE_Y = 150;
const WORD_Y = 200;
const STANDINGS_Y = 275;
const LETTER_Y = 284;
const CHART_Y = 355;

const TILE_WIDTH = 108;
const TILE_HEIGHT = 120;
const TILE_GAP = 12;
const TILE_EDGE = 5;
const TILE_FOOT = 13;

// The lines of text under the chart.
const LINE_HEIGHT = 50;
const ABOVE_LINES = 60;
const BELOW_LINES = 25;

// Around and below each drawing.
const FRAME = 3;
const TERM_BELOW = 36;
const ARTIST_BELOW = 64;
const CAPTION_HEIGHT = 90;

const MOST_IN_THREE_COLUMNS = 6;
// With more drawings, the canvas would be larger than an iPhone allows.
const MOST_EXHIBITS = 100;

interface Poster {
  title: string;
  date: string;
  /** The cracked word. Without one, the standings take its place. */
  word: string | null;
  standings: string;
  chart: SVGElement;
  lines: string[];
  exhibits: Exhibit[];
}

type Context = CanvasRenderingContext2D;

export async function paintPoster(
  { title, date, word, standings, chart, lines, exhibits }: Poster,
): Promise<Blob> {
  const shown = exhibits.slice(0, MOST_EXHIBITS);
  const columns = shown.length > MOST_IN_THREE_COLUMNS ? 4 : 3;
  const side = (INNER - (columns - 1) * GAP) / columns;
  const rowHeight = side + CAPTION_HEIGHT;
  const chartHeight = INNER / CHART_ASPECT;
  const linesTop = CHART_Y + chartHeight + ABOVE_LINES;

  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas");
  context.font = fontOf(TEXT_SIZE);
  const rows = lines.flatMap((line) => wrap(line, (row) => context.measureText(row).width <= INNER));
  const galleryTop = linesTop + LINE_HEIGHT * rows.length + BELOW_LINES;
  canvas.width = WIDTH;
  canvas.height = galleryTop + Math.ceil(shown.length / columns) * rowHeight + MARGIN / 2;

  paintBox(context, BACKGROUND, 0, 0, WIDTH, canvas.height);
  write(context, `Codewort · ${date}`, TEXT_SIZE, DATE_Y);
  write(context, title, TITLE_SIZE, TITLE_Y);
  if (word === null) write(context, standings, STANDINGS_SIZE, STANDINGS_Y);
  else paintWord(context, word);
  context.drawImage(await imageOf(chart), MARGIN, CHART_Y, INNER, chartHeight);
  rows.forEach((row, index) => write(context, row, TEXT_SIZE, linesTop + LINE_HEIGHT * index));

  const drawing = squareCanvas(Math.ceil(side));
  const painter = new Painter(drawing);
  shown.forEach(({ term, artist, picture }, index) => {
    const x = MARGIN + index % columns * (side + GAP);
    const y = galleryTop + Math.floor(index / columns) * rowHeight;

    paintBox(context, INK, x - FRAME, y - FRAME, side + 2 * FRAME, side + 2 * FRAME);
    painter.paint(picture);
    context.drawImage(drawing, x, y, side, side);
    write(context, term, TEXT_SIZE, y + side + TERM_BELOW, x + side / 2, side);
    write(context, artist, ARTIST_SIZE, y + side + ARTIST_BELOW, x + side / 2, side);
  });

  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error("The browser could not encode the picture");
  return file;
}

function paintWord(context: Context, word: string) {
  [...word].forEach((letter, index) => {
    const x = WIDTH / 2 + (index - WORD_LENGTH / 2) * (TILE_WIDTH + TILE_GAP) + TILE_GAP / 2;
    paintBox(context, INK, x, WORD_Y, TILE_WIDTH, TILE_HEIGHT);
    paintBox(
      context,
      TILE_COLOR,
      x + TILE_EDGE,
      WORD_Y + TILE_EDGE,
      TILE_WIDTH - 2 * TILE_EDGE,
      TILE_HEIGHT - TILE_EDGE - TILE_FOOT,
    );
    write(context, letter, LETTER_SIZE, LETTER_Y, x + TILE_WIDTH / 2);
  });
}

function paintBox(context: Context, color: string, x: number, y: number, width: number, height: number) {
  context.fillStyle = color;
  context.fillRect(x, y, width, height);
}

function fontOf(size: number, bold = size > BOLD_ABOVE): string {
  return `${bold ? 600 : 450} ${size}px Fredoka, sans-serif`;
}

/** The text is centred on `x`, and set smaller if it is wider than `room`. */
function write(context: Context, text: string, size: number, y: number, x = WIDTH / 2, room = INNER) {
  context.font = fontOf(size);
  const scale = Math.min(1, room / context.measureText(text).width);
  context.font = fontOf(size * scale, size > BOLD_ABOVE);
  context.fillStyle = INK;
  context.textAlign = "center";
  context.fillText(text, x, y);
}

async function imageOf(chart: SVGElement): Promise<HTMLImageElement> {
  const copy = chart.cloneNode(true) as SVGElement;
  const image = new Image();
  copy.setAttribute("color", INK);
  copy.setAttribute("width", `${INNER}`);
  copy.setAttribute("height", `${INNER / CHART_ASPECT}`);
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
