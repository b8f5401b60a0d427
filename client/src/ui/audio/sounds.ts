// The sound of this device: whether it may make any, its switches, and short tunes.
import { recall, remember } from "../../net/memory.ts";
import { type Note, playNotes } from "./synth.ts";
import { type TuneName, TUNES } from "./tunes.ts";

/** A part of the client that is loaded later brings its own notes. */
export type Tune = TuneName | Note[];

/** Time to set a tune up, so that its first note is whole. */
const LEAD_SECONDS = 0.02;

let audio: AudioContext | undefined;
let playing: GainNode | undefined;
let roomSpeaker = false;
const watchers = new Set<() => void>();

// A browser only lets sound start from a tap or a key.
for (const type of ["click", "keydown"]) addEventListener(type, startAudio);

export function startAudio() {
  if (!audio) {
    audio = new AudioContext();
    audio.addEventListener("statechange", changed);
  }
  audio.resume();
}

/** None while the browser allows no sound. */
export function runningAudio(): AudioContext | undefined {
  return audio?.state === "running" ? audio : undefined;
}

/** Returns how to stop watching. */
export function watchSound(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function changed() {
  chooseAudioSession();
  for (const watcher of watchers) watcher();
}

export const isMuted = () => recall("muted") ?? false;
/** Until its own switch is used, music goes with the other sounds. */
export const isMusicOn = () => recall("music") ?? !isMuted();
export const wantsSound = () => !isMuted() || isMusicOn();

export function setMuted(muted: boolean) {
  remember("muted", muted);
  changed();
}

export function setMusicOn(on: boolean) {
  remember("music", on);
  changed();
}

/** For the one device that a whole room listens to: it is heard even if it is an iPhone set to silent. */
export function setRoomSpeaker(on: boolean) {
  roomSpeaker = on;
  chooseAudioSession();
}

/** The "playback" session also stops music from other apps, so only the room's speaker asks for it. */
function chooseAudioSession() {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = roomSpeaker && wantsSound() ? "playback" : "auto";
}

/**
 * Each tune cuts off the one before, as a drum roll must be when its verdict is taken back.
 * Only a tile lands on top of what is playing.
 */
export function playTune(tune: Tune | null, semitonesUp = 0) {
  if (tune !== "tile") {
    playing?.disconnect();
    playing = undefined;
  }
  // A tune is dropped while the browser allows no sound, because later it would come at the wrong moment.
  const running = runningAudio();
  if (!tune || !running || isMuted()) return;
  playing ??= running.createGain();
  playing.connect(running.destination);
  const written = typeof tune === "string" ? TUNES[tune] : tune;
  const notes = written.map((note) => ({ ...note, pitch: note.pitch + semitonesUp }));
  playNotes(notes, playing, running.currentTime + LEAD_SECONDS);
}
