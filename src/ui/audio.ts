import { useState } from 'preact/hooks';
import { recall, remember } from './remembered.ts';

export interface Tone {
  /** 0 is a rest. */
  hz: number;
  ms: number;
  wave?: OscillatorType;
}

/** The brighter waves sound far louder at the same height. */
const VOLUMES = { sine: 0.26, triangle: 0.24, square: 0.06, sawtooth: 0.08, custom: 0.1 };
/** A tone that starts or stops more sharply than this clicks. */
const FADE_S = 0.006;
const LONGEST_TUNE = { tones: 64, seconds: 5 };

let speaker: { context: AudioContext; input: AudioNode } | undefined;
let interacted = false;

for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
  const note = (): void => {
    interacted = true;
    // Safari wakes a sleeping context only from inside a gesture.
    if (speaker?.context.state !== 'running') speaker?.context.resume().catch(() => {});
  };
  globalThis.addEventListener?.(gesture, note, { capture: true, passive: true });
}

/** True from the first key, click or tap. Browsers allow no sound before that. */
export function hasInteracted(): boolean {
  return interacted;
}

function openSpeaker(): typeof speaker {
  if (speaker || !interacted) return speaker;
  try {
    const context = new AudioContext();
    const input = context.createDynamicsCompressor();
    input.connect(context.destination);
    speaker = { context, input };
  } catch {
    // A computer with no sound still plays the game.
  }
  return speaker;
}

interface Voice {
  oscillator: OscillatorNode;
  volume: AudioParam;
}

function startVoice(
  { context, input }: NonNullable<typeof speaker>,
  hz: number,
  wave: OscillatorType,
  at: number,
): Voice {
  const frequency = Math.min(hz, context.sampleRate / 2);
  const oscillator = new OscillatorNode(context, { type: wave, frequency });
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(VOLUMES[wave], at + FADE_S);
  oscillator.connect(gain).connect(input);
  oscillator.start(at);
  return { oscillator, volume: gain.gain };
}

/** Plays tones one after another, each struck and left to ring like a bar of a xylophone. */
export function playTones(tones: Tone[]): void {
  const open = tones.length > 0 ? openSpeaker() : undefined;
  if (!open) return;
  let at = open.context.currentTime;
  const end = at + LONGEST_TUNE.seconds;
  for (const { hz, ms, wave = 'triangle' } of tones.slice(0, LONGEST_TUNE.tones)) {
    const seconds = Math.min(ms / 1000, end - at);
    if (hz > 0 && seconds > 0) {
      const { oscillator, volume } = startVoice(open, hz, wave, at);
      volume.setTargetAtTime(0, at + FADE_S + seconds * 0.4, seconds * 0.3);
      oscillator.stop(at + FADE_S + seconds * 2.5);
    }
    at += seconds;
  }
}

/** Starts a steady tone, which sounds until the returned function is called. */
export function holdTone(hz: number, wave: OscillatorType = 'triangle'): () => void {
  const open = openSpeaker();
  if (!open) return () => {};
  const { oscillator, volume } = startVoice(open, hz, wave, open.context.currentTime);
  return () => {
    const at = open.context.currentTime + FADE_S;
    volume.setTargetAtTime(0, at, FADE_S * 2);
    oscillator.stop(at + 0.1);
  };
}

/** Whether the player has muted the games. It is remembered where the browser allows that. */
export function useMuted(): [muted: boolean, setMuted: (muted: boolean) => void] {
  const [muted, setMuted] = useState(() => recall('muted') === '1');
  const choose = (wanted: boolean): void => {
    setMuted(wanted);
    remember('muted', wanted ? '1' : '0');
  };
  return [muted, choose];
}
