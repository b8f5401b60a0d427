// Instruments, made of oscillators and noise. They play into any audio context, so a test can render them.

/** One ingredient of an instrument's sound. */
interface Layer {
  wave: OscillatorType | "noise";
  level: number;
  /** Its frequency, as a multiple of the note's. Noise is a band around that. */
  overtone?: number;
  /** The share of the note for which it rings. */
  ring?: number;
  /** By the end, its frequency has moved by this factor. */
  glide?: number;
}

interface Instrument {
  /** The seconds until it reaches its full level. This is never zero, because a sudden start clicks. */
  attack: number;
  /** The share of the note for which it stays at full level. */
  hold?: number;
  /** Frequencies above this, in hertz, are filtered out. */
  cutoff?: number;
  layers: Layer[];
}

const INSTRUMENTS = {
  pluck: { attack: 0.003, layers: [{ wave: "triangle", level: 0.25 }] },
  marimba: {
    attack: 0.004,
    layers: [{ wave: "sine", level: 0.2 }, { wave: "sine", level: 0.05, overtone: 4, ring: 0.25 }],
  },
  keys: { attack: 0.015, hold: 0.1, cutoff: 1400, layers: [{ wave: "triangle", level: 0.07 }] },
  // Small loudspeakers give only the overtone.
  bass: {
    attack: 0.012,
    hold: 0.15,
    layers: [{ wave: "sine", level: 0.14 }, { wave: "triangle", level: 0.07, overtone: 2, ring: 0.7 }],
  },
  brass: { attack: 0.03, hold: 0.6, cutoff: 1800, layers: [{ wave: "sawtooth", level: 0.09 }] },
  trombone: { attack: 0.04, hold: 0.7, cutoff: 900, layers: [{ wave: "sawtooth", level: 0.2, glide: 0.95 }] },
  wood: {
    attack: 0.002,
    layers: [{ wave: "sine", level: 0.3, glide: 0.8 }, { wave: "noise", level: 0.2, overtone: 4, ring: 0.3 }],
  },
  snare: {
    attack: 0.002,
    layers: [{ wave: "triangle", level: 0.1, glide: 0.8 }, { wave: "noise", level: 0.35, overtone: 12 }],
  },
  shaker: { attack: 0.01, layers: [{ wave: "noise", level: 0.12 }] },
} satisfies Record<string, Instrument>;

export interface Note {
  instrument: keyof typeof INSTRUMENTS;
  /** Seconds from the start of its tune or bar. */
  at: number;
  seconds: number;
  /** As in MIDI: 60 is middle C, and one more is a semitone higher. */
  pitch: number;
  /** 1 if left out. */
  level?: number;
}

export const OCTAVE = 12;
const CONCERT_A = { pitch: 69, hertz: 440 };
/** A fading note ends at this share of its level. */
const FADED = 0.004;
const NOISE_SECONDS = 2;

export function playNotes(notes: Note[], output: AudioNode, start: number) {
  for (const note of notes) {
    for (const layer of INSTRUMENTS[note.instrument].layers) playLayer(note, layer, output, start + note.at);
  }
}

function playLayer(note: Note, layer: Layer, output: AudioNode, start: number) {
  const { context } = output;
  const { attack, hold = 0, cutoff }: Instrument = INSTRUMENTS[note.instrument];
  const seconds = note.seconds * (layer.ring ?? 1);
  const end = start + attack + seconds;
  const level = layer.level * (note.level ?? 1);
  const hertz = CONCERT_A.hertz * 2 ** ((note.pitch - CONCERT_A.pitch) / OCTAVE) * (layer.overtone ?? 1);

  const { source, tuned } = sourceOf(layer, context);
  tuned.frequency.value = hertz;
  if (layer.glide) {
    tuned.frequency.setValueAtTime(hertz, start);
    tuned.frequency.exponentialRampToValueAtTime(hertz * layer.glide, end);
  }

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + attack);
  envelope.gain.setValueAtTime(level, start + attack + hold * seconds);
  envelope.gain.exponentialRampToValueAtTime(level * FADED, end);

  const dulled = cutoff ? tuned.connect(new BiquadFilterNode(context, { frequency: cutoff })) : tuned;
  dulled.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/** `tuned` is the node that has the frequency, and that the sound comes out of. */
function sourceOf({ wave }: Layer, context: BaseAudioContext) {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, tuned: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context) });
  const band = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(band);
  return { source, tuned: band };
}

let noise: AudioBuffer | undefined;

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  if (noise) return noise;
  noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  return noise;
}
