// The recap as one picture, to keep or to send round.
import { Picture } from "../ink/picture.ts";
import type { Exhibit } from "./story.ts";

const WIDTH = 1200, MARGIN = 70, INNER = WIDTH - 2 * MARGIN, GAP = 24;
const INK = "#2b2233";
// More would pass the size of canvas that an iPhone allows.
const MOST_EXHIBITS = 100;

export interface Poster {
  title: string;
  date: string;
  word: string;
  chart: SVGElement;
  lines: string[];
  exhibits: Exhibit[];
}

export async function paintPoster({ title, date, word, chart, lines, exhibits }: Poster): Promise<Blob> {
  const shown = exhibits.slice(0, MOST_EXHIBITS), columns = shown.length > 6 ? 4 : 3;
  const side = (INNER - (columns - 1) * GAP) / columns,
    rowHeight = side + 90,
    chartHeight = INNER * 250 / 480;
  const galleryTop = 440 + chartHeight + 50 * lines.length;
  const canvas = document.createElement("canvas"), pen = canvas.getContext("2d")!;
  canvas.width = WIDTH;
  canvas.height = galleryTop + Math.ceil(shown.length / columns) * rowHeight + MARGIN / 2;

  const box = (color: string, x: number, y: number, width: number, height: number) => {
    pen.fillStyle = color;
    pen.fillRect(x, y, width, height);
  };
  const write = (text: string, size: number, y: number, x = WIDTH / 2, room = INNER) => {
    pen.font = `${size > 30 ? 600 : 450} ${size}px Fredoka, sans-serif`;
    pen.fillStyle = INK;
    pen.textAlign = "center";
    pen.fillText(text, x, y, room);
  };

  box("#f6ecd9", 0, 0, WIDTH, canvas.height);
  write(`Codewort · ${date}`, 28, 70);
  write(title, 60, 150);
  [...word].forEach((letter, index) => {
    const x = WIDTH / 2 + (index - 4) * 120 + 6;
    box(INK, x, 200, 108, 120);
    box("#ffc53d", x + 5, 205, 98, 102);
    write(letter, 76, 284, x + 54);
  });
  pen.drawImage(await imageOf(chart), MARGIN, 355, INNER, chartHeight);
  lines.forEach((line, index) => write(line, 28, 415 + chartHeight + 50 * index));
  shown.forEach(({ term, artist, ink }, index) => {
    const x = MARGIN + index % columns * (side + GAP),
      y = galleryTop + Math.floor(index / columns) * rowHeight;
    box(INK, x - 3, y - 3, side + 6, side + 6);
    pen.setTransform(1, 0, 0, 1, x, y);
    new Picture(ink).paint(pen, side);
    pen.resetTransform();
    write(term, 28, y + side + 36, x + side / 2, side);
    write(artist, 20, y + side + 64, x + side / 2, side);
  });
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}

async function imageOf(chart: SVGElement): Promise<HTMLImageElement> {
  const copy = chart.cloneNode(true) as SVGElement, image = new Image();
  copy.setAttribute("color", INK);
  copy.setAttribute("width", `${INNER}`);
  copy.setAttribute("height", `${INNER * 250 / 480}`);
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
