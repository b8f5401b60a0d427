// Letters with no known place. They lie askew and out of line, so that nobody reads them as a word's start.

/** From the middle outwards: across and down in per cent of a tile, and the tilt in degrees. */
const SPOTS = [
  [-12, 40, -13],
  [62, -42, 15],
  [-88, -40, -19],
  [122, 44, -7],
  [-146, 46, 16],
  [186, -34, 23],
  [-208, -32, 8],
  [250, 42, -18],
];

const TILE = 100;

/**
 * As wide as a row of eight tiles of its size, and twice as high. A tile stays put when another is added.
 * With `spelling`, the same tiles line up as that word.
 */
export function Heap({ letters, spelling }: { letters: string; spelling?: string }) {
  const tiles = [...letters];
  const spots = spelling ? inLine(tiles, spelling) : SPOTS.slice(0, tiles.length);
  return (
    <span class="tiles heap" role="img" aria-label={spelling ?? tiles.join(" ")} aria-hidden={!letters}>
      {spots.map(([x, y, tilt], index) => (
        <span
          key={index + tiles[index]}
          class="tile"
          style={{ transform: `translate(${x}%, ${y}%) rotate(${tilt}deg)`, "--index": index }}
        >
          <b data-letter={tiles[index]} />
        </span>
      ))}
    </span>
  );
}

function inLine(tiles: string[], word: string) {
  const free = [...word];
  return tiles.map((letter) => {
    const place = free.indexOf(letter);
    free[place] = "";
    return [TILE * (place - (word.length - 1) / 2), 0, 0];
  });
}
