// An attempt: its tiles land one by one over a drum roll, and then the whole word is judged.
import { useEffect } from "preact/hooks";
import { Drum } from "../../art/props.tsx";
import { type ShownAttempt, tileDelay } from "../../room/attempts.ts";
import { useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { Tiles } from "../../ui/letters/tiles.tsx";
import { useSound } from "./speaker.ts";
import { TeamMascot } from "./team_mascot.tsx";

export function Attempt({ attempt: { team, word, right } }: { attempt: ShownAttempt }) {
  const { teams } = useGame();
  const timing = { "--first": `${tileDelay(0)}ms`, "--next": `${tileDelay(1) - tileDelay(0)}ms` };
  const judged = right ? "right" : "wrong";
  return (
    <div class="attempt" style={timing}>
      <Tiles letters={word} look={right === null ? "landing" : judged} />
      <div class="duel">
        <TeamMascot team={team} />
        {right === null ? <Drum /> : <b class={classes("stamp", !right && "absent")}>{verdictText(right)}</b>}
        <TeamMascot team={teams[team].target} />
      </div>
    </div>
  );
}

export function verdictText(right: boolean): string {
  return right ? t.attempt.right : t.game.wrongAttempt;
}

export function useAttemptSounds() {
  const client = useClient();
  const { attempt } = client;
  const sound = useSound();
  useEffect(() => {
    if (!attempt) return;
    if (attempt.right !== null) {
      const { cheers } = client.team(attempt.team);
      return sound(attempt.right ? cheers.rightAttempt : cheers.wrongAttempt);
    }
    sound("attempt");
    const timers = [...attempt.word].map((_, index) =>
      setTimeout(() => sound("tile", index), tileDelay(index))
    );
    return () => timers.forEach(clearTimeout);
  }, [attempt]);
}
