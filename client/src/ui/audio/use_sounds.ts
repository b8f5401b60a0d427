// Hooks through which components follow this device's sound and play music.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Piece, Playback } from "./playback.ts";
import { useRefresh } from "../hooks.ts";
import { isMusicOn, runningAudio, watchSound } from "./sounds.ts";

const KEEP_AHEAD_MS = 500;

/** Renders again when a switch is flipped, or the browser allows or stops sound. */
export function useSoundChanges() {
  const refresh = useRefresh();
  useLayoutEffect(() => watchSound(refresh), []);
}

/** Plays the piece for as long as it is asked for, music is on and the browser allows it. */
export function useMusic(piece: Piece | null) {
  useSoundChanges();
  const audio = isMusicOn() && runningAudio();
  useEffect(() => {
    if (!piece || !audio) return;
    const playback = new Playback(piece, audio);
    playback.keepAhead();
    const timer = setInterval(() => playback.keepAhead(), KEEP_AHEAD_MS);
    return () => {
      clearInterval(timer);
      playback.fadeOut();
    };
  }, [piece, audio]);
}
