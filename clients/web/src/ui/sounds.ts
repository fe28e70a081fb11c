/** Sounds, made on the spot with Web Audio. */
import { options } from "../state/options.ts";

/** Each is its notes, in semitones above middle C, and the seconds between them. */
const TUNES = {
  accepted: { notes: [12, 19], gap: 0.07 },
  refused: { notes: [-5, -8], gap: 0.09 },
  removed: { notes: [7, 0], gap: 0.06 },
  tick: { notes: [19], gap: 0.03 },
  start: { notes: [0, 4, 7, 12], gap: 0.09 },
  end: { notes: [12, 7, 4, 0], gap: 0.14 },
  win: { notes: [7, 12, 16, 19, 24], gap: 0.1 },
};
const PENTATONIC = [0, 2, 4, 7, 9];

let context: AudioContext | undefined;

/** Safari starts audio only within a completed tap or a key, and most sounds come at other times. */
export function wakeAudioOnInput() {
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wakeAudio, true);
}

function wakeAudio() {
  // Before the first touch or key a browser would hold the notes back, then play them all at once.
  if (!options().sound || !navigator.userActivation.hasBeenActive) return null;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
  return context;
}

export function play(name: keyof typeof TUNES) {
  sound(TUNES[name].notes, TUNES[name].gap);
}

/** A note that climbs as the word grows. */
export function playTile(length: number) {
  const step = Math.min(length - 1, 14);
  sound([12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0)], 0.04);
}

function sound(notes: number[], gap: number) {
  const audio = wakeAudio();
  if (!audio) return;
  notes.forEach((note, place) => {
    const start = audio.currentTime + place * gap;
    const end = start + gap * 3;
    const voice = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 261.6 * 2 ** (note / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  });
}
