import type { TeamView } from "../../net/protocol.ts";
import { Heap } from "../../ui/letters/heap.tsx";
import { Tiles } from "../../ui/letters/tiles.tsx";

/** A team's letters: in their slots where the place is known, and else in a heap. */
export function FoundLetters({ team: { found, sheet } }: { team: TeamView }) {
  const placed = sheet.pattern.replace(/\./g, "");
  const loose = [...placed].reduce((rest, letter) => rest.replace(letter, ""), found);
  return (
    <div class="found-letters">
      {placed && <Tiles letters={sheet.pattern} label={[...sheet.pattern.replace(/\./g, "_")].join(" ")} />}
      {(loose || !placed) && <Heap letters={loose} />}
    </div>
  );
}
