/** Breaks a line between its words into rows that fit. A word that is too long gets a row of its own. */
export function wrap(line: string, fits: (row: string) => boolean): string[] {
  const rows: string[] = [];
  for (const word of line.split(" ")) {
    const last = rows.length - 1;
    if (last >= 0 && fits(`${rows[last]} ${word}`)) rows[last] += ` ${word}`;
    else rows.push(word);
  }
  return rows;
}
