/** Soft sounds, made on the spot so that there is nothing to download. */

import type { Game } from "../../game/game.ts";

let audio: AudioContext | undefined;

function envelope(context: AudioContext, start: number, volume: number, seconds: number): GainNode {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.005);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(context.destination);
  return gain;
}

/** A card on felt is a short puff of filtered noise. */
function flick(context: AudioContext, delay: number, frequency: number): void {
  const start = context.currentTime + delay;
  const buffer = context.createBuffer(1, context.sampleRate / 8, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
    .connect(envelope(context, start, 0.3, 0.11));
  noise.start(start);
}

function chime(context: AudioContext, delay: number, frequency: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency });
  tone.connect(envelope(context, start, 0.06, 0.7));
  tone.start(start);
  tone.stop(start + 0.7);
}

export function addSounds(game: Game): void {
  game.onChange(({ cause, shifts }) => {
    const { sound } = game.records.settings;
    if (!sound || cause === "synced" || cause === "switched" || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    void audio.resume();
    const dealing = cause === "opened" || cause === "restarted";
    for (let card = 0; card < (dealing ? 7 : 1); card++)
      flick(audio, card * 0.07, shifts[0]?.from === "s" ? 2400 : 1300);
    if (cause !== "played") return;
    const { status } = game.view;
    const wentUp = shifts.some(({ to }) => to.startsWith("f"));
    const notes =
      status === "won" ? [523, 659, 784, 1047] : status === "lost" ? [330, 262] : wentUp ? [784] : [];
    for (const [place, frequency] of notes.entries()) chime(audio, 0.1 + place * 0.14, frequency);
  });
}
