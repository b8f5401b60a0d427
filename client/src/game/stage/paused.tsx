import { Icon } from "../../art/icons.tsx";
import { useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";

export function Paused() {
  const { paused } = useGame();
  if (!paused) return null;
  return (
    <p class="paused">
      <Icon name="pause" />
      {paused === "host" ? t.game.paused : t.game.restarted}
    </p>
  );
}
