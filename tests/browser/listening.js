// Renders the client's sounds without a loudspeaker, and measures them. It is bundled for the page.
import { Playback } from "../../client/src/ui/audio/playback.ts";
import { playNotes } from "../../client/src/ui/audio/synth.ts";
import { TWIST_TUNES } from "../../client/src/game/twists/tunes.ts";
import { TUNES } from "../../client/src/ui/audio/tunes.ts";

const RATE = 24_000;
/** Loudness is followed in frames of 10 ms. */
const FRAMES_PER_SECOND = 100;
const TEMPOS = { slowest: 80, fastest: 160 };

const decibels = (amplitude) => 20 * Math.log10(Math.max(amplitude, 1e-9));
const power = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
const levelOf = (samples) => decibels(Math.sqrt(power(samples)));
const peakOf = (samples) => decibels(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));

function slices(samples, length) {
  const count = Math.floor(samples.length / length);
  return Array.from({ length: count }, (_, index) => samples.subarray(index * length, (index + 1) * length));
}

/** The tempo at which the rises in loudness best repeat themselves four beats later, and one beat later. */
function tempoOf(samples) {
  const loudness = slices(samples, RATE / FRAMES_PER_SECOND).map((frame) => Math.sqrt(power(frame)));
  const rises = loudness.map((now, index) => Math.max(0, now - (loudness[index - 2] ?? 0)));
  const echo = (frames) =>
    rises.reduce((sum, rise, index) => sum + rise * (rises[index + Math.round(frames)] ?? 0), 0);
  let best = { tempo: 0, score: 0 };
  for (let tempo = TEMPOS.slowest; tempo <= TEMPOS.fastest; tempo++) {
    const beat = 60 * FRAMES_PER_SECOND / tempo;
    const score = echo(beat) + echo(4 * beat);
    if (score > best.score) best = { tempo, score };
  }
  return best.tempo;
}

async function shareAbove(hertz, buffer) {
  const audio = new OfflineAudioContext(1, buffer.length, RATE);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "highpass", frequency: hertz, Q: -3 })).connect(
    audio.destination,
  );
  source.start();
  return power((await audio.startRendering()).getChannelData(0)) / power(buffer.getChannelData(0));
}

/** Plays a piece for so many seconds, as the page does, and fades it out. */
globalThis.measurePiece = async (piece, seconds) => {
  const audio = new OfflineAudioContext(1, (seconds + 2) * RATE, RATE);
  const playback = new Playback(piece, audio);
  playback.keepAhead();
  for (let second = 1; second <= seconds; second++) {
    audio.suspend(second).then(() => {
      if (second < seconds) playback.keepAhead();
      else playback.fadeOut();
      audio.resume();
    });
  }
  const buffer = await audio.startRendering();
  const played = buffer.getChannelData(0).subarray(0, seconds * RATE);
  const levels = slices(played, RATE).map(levelOf);
  return {
    level: levelOf(played),
    peak: peakOf(played),
    quietestSecond: Math.min(...levels),
    loudestSecond: Math.max(...levels),
    tempo: tempoOf(played),
    above200: await shareAbove(200, buffer),
    above4000: await shareAbove(4000, buffer),
    afterFade: peakOf(buffer.getChannelData(0).subarray((seconds + 0.5) * RATE)),
  };
};

globalThis.measureTunes = async () => {
  const measured = {};
  for (const [tune, notes] of Object.entries({ ...TUNES, ...TWIST_TUNES })) {
    const seconds = Math.max(...notes.map((note) => note.at + note.seconds));
    const audio = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
    playNotes(notes, audio.destination, 0);
    const samples = (await audio.startRendering()).getChannelData(0);
    measured[tune] = { level: levelOf(samples), peak: peakOf(samples) };
  }
  return measured;
};
