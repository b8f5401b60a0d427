import type { GameView, Mode } from "../../net/protocol.ts";

/** The mode of all teams that play at once. It is null if their performers choose, or have chosen differently. */
export function sharedMode({ mode, at_once }: GameView): Mode | null {
  const playing = (at_once?.performances ?? []).filter(({ outcome }) => outcome !== "skipped");
  const first = playing[0]?.mode ?? mode;
  return playing.every((each) => each.mode === first && !each.free_choice) ? first : null;
}
