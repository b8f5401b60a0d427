export interface Place {
  letter: string;
  /** False where the tile has been taken and has left a gap. */
  filled: boolean;
}

/**
 * Lays out the loose tiles. A tile keeps its place when others are taken, until a new one arrives or all are
 * shuffled.
 */
export function keepPlaces(row: Place[], loose: string): Place[] {
  let placed = 0;
  const kept = row.map(({ letter }) => {
    const filled = letter === loose[placed];
    if (filled) placed++;
    return { letter, filled };
  });
  return placed === loose.length ? kept : [...loose].map((letter) => ({ letter, filled: true }));
}
