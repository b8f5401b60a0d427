// This device's switches for sound, and the tap that a browser wants before it makes any.
import { useEffect } from "preact/hooks";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Switch } from "../ui/fields.tsx";
import {
  isMusicOn,
  isMuted,
  runningAudio,
  setMusicOn,
  setMuted,
  startAudio,
  wantsSound,
} from "../ui/audio/sounds.ts";
import { useSoundChanges } from "../ui/audio/use_sounds.ts";

export function SoundSwitches() {
  const { screen, room } = useClient();
  useSoundChanges();
  const mayPlayMusic = room.settings.setup !== "call" && (screen || !room.has_screen);
  return (
    <>
      <Switch label={t.menu.sound} on={!isMuted()} onChange={(on) => setMuted(!on)} />
      {mayPlayMusic && <Switch label={t.menu.music} on={isMusicOn()} onChange={setMusicOn} />}
    </>
  );
}

/** Asks for the tap that a browser wants before it plays sound. A key of a TV's remote control counts too. */
export function SoundPrompt() {
  useSoundChanges();
  // Some browsers need no tap.
  useEffect(startAudio, []);
  if (runningAudio() || !wantsSound()) return null;
  return (
    <span class="sound-prompt">
      <Button kind="yes" icon="speaker" onClick={startAudio}>{t.menu.allowSound}</Button>
    </span>
  );
}
