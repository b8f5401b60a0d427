import { useEffect } from "preact/hooks";
import { Hourglass } from "../art/props.tsx";
import { useGame } from "../table.ts";
import { t } from "../text/index.ts";
import { useRefresh } from "../ui/hooks.ts";

/** The server sends the time left, never a time of day, so a phone's own clock cannot mislead. */
export function useSecondsLeft(): number | null {
  const [{ timer }, { viewAt }] = useGame(), refresh = useRefresh();
  useEffect(() => {
    if (!timer?.running) return;
    const ticker = setInterval(refresh, 200);
    return () => clearInterval(ticker);
  }, [timer?.running]);
  return timer && Math.max(0, timer.left - (timer.running ? (performance.now() - viewAt) / 1000 : 0));
}

export function Countdown() {
  const [{ timer, phase }] = useGame(), left = useSecondsLeft();
  const whole = Math.ceil(left ?? 0), urgent = timer && whole <= (phase === "stealing" ? 3 : 10);
  return (
    <div class={urgent ? "countdown urgent" : "countdown"} role="timer" aria-label={t.settings.hourglass}>
      <Hourglass left={timer ? left! / timer.limit : 1} running={!!timer?.running} />
      <b>{timer ? `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}` : "∞"}</b>
    </div>
  );
}
