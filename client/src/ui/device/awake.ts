// Keeps the screen on. Nobody touches a TV during a game, or a phone while the others perform.
import { useEffect } from "preact/hooks";

const FRAME_MS = 10_000;
/** A hidden page loses its wake lock, and some browsers grant one only after a tap. */
const RENEW_ON = ["visibilitychange", "click"];

interface StayingAwake {
  /** Starts keeping the screen on, unless it already does. */
  renew(): Promise<unknown>;
  release(): void;
}

/** Only a secure context has the wake lock. A table screen on plain http plays a video instead. */
export function useAwake(on: boolean, isTable: boolean) {
  useEffect(() => {
    const hasWakeLock = "wakeLock" in navigator;
    const canPlay = isTable && "captureStream" in HTMLCanvasElement.prototype;
    if (!on || !(hasWakeLock || canPlay)) return;
    const hold = hasWakeLock ? wakeLock() : endlessVideo();
    // A browser may refuse, as on a low battery. The game goes on without.
    const renew = () => hold.renew().catch(() => {});
    renew();
    for (const event of RENEW_ON) document.addEventListener(event, renew);
    return () => {
      for (const event of RENEW_ON) document.removeEventListener(event, renew);
      hold.release();
    };
  }, [on, isTable]);
}

function wakeLock(): StayingAwake {
  let lock: WakeLockSentinel | undefined;
  let wanted = true;
  const isHeld = () => lock !== undefined && !lock.released;
  return {
    async renew() {
      if (isHeld()) return;
      const granted = await navigator.wakeLock.request("screen");
      if (wanted && !isHeld()) lock = granted;
      else await granted.release();
    },
    release() {
      wanted = false;
      lock?.release();
    },
  };
}

/** Chromium keeps the screen on while a video plays in view. One from a stream may be tiny and silent. */
function endlessVideo(): StayingAwake {
  const canvas = document.createElement("canvas");
  canvas.width = 2;
  canvas.height = 2;
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
  paint();
  const video = document.createElement("video");
  video.className = "keep-awake";
  video.muted = true;
  video.playsInline = true;
  video.setAttribute("aria-hidden", "true");
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  const timer = setInterval(paint, FRAME_MS);
  return {
    renew() {
      paint();
      return video.play();
    },
    release() {
      clearInterval(timer);
      video.srcObject = null;
      video.remove();
    },
  };
}
