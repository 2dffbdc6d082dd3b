// Every sound, made from a few voices. Each voice is [wave, from Hz, to Hz, start, length, loudness].
// A "noise" is a hiss, filtered around its pitch.

const bell = (pitch, start, length = 0.3, loudness = 0.5) => [
  ["sine", pitch, pitch, start, length, loudness],
  ["sine", pitch * 2, pitch * 2, start, length / 2, loudness / 4],
];
const tune = (pitches, gap, length, loudness) =>
  pitches.flatMap((pitch, n) => bell(pitch, n * gap, length, loudness));
const blips = (pitches, gap) =>
  pitches.map((pitch, n) => ["sine", pitch, pitch * 1.9, n * gap, 0.07, 0.35]);

const SOUNDS = {
  tap: [["triangle", 320, 170, 0, 0.05, 0.35]],
  switch: [["triangle", 900, 500, 0, 0.04, 0.4]],
  bond: [["sine", 380, 760, 0, 0.07, 0.6], ...bell(1140, 0.05, 0.12, 0.2)],
  lift: [["sine", 262, 523, 0, 0.4, 0.2], ...tune([523, 659, 784, 988], 0.1, 0.45, 0.25)],
  points: tune([988, 1319], 0.07, 0.3, 0.35),
  swish: [["noise", 500, 2600, 0, 0.22, 0.7]],
  hit: [
    ["sine", 190, 50, 0, 0.2, 1],
    ["noise", 1400, 300, 0, 0.12, 1],
  ],
  clink: [...bell(1568, 0, 0.18, 0.3), ...bell(2217, 0, 0.12, 0.15)],
  shatter: [["noise", 5200, 2400, 0, 0.25, 0.5], ...tune([2637, 2093, 3136], 0.04, 0.1, 0.1)],
  alarm: [0, 0.14].map((start) => ["triangle", 294, 277, start, 0.12, 0.5]),
  boost: [["triangle", 330, 660, 0, 0.22, 0.4]],
  cast: [["noise", 2500, 6000, 0, 0.35, 0.25], ...blips([420, 560], 0.08)],
  drip: blips([620, 820], 0.13),
  boil: blips([260, 390, 300, 470, 340, 520, 280, 430], 0.085),
  flow: [["noise", 350, 900, 0, 0.6, 0.5], ...blips([220, 280, 250, 340, 400], 0.1)],
  heat: [["noise", 250, 900, 0, 0.45, 1]],
  cool: [["noise", 3200, 1200, 0, 0.4, 0.3]],
  freeze: tune([3136, 2637, 2349, 1976], 0.06, 0.25, 0.13),
  right: tune([659, 988], 0.09, 0.35, 0.45),
  wrong: tune([330, 294], 0.13, 0.28, 0.35),
  solved: tune([523, 659, 784, 1047], 0.08, 0.45, 0.4),
  "good game": tune([392, 330, 349, 523], 0.19, 0.6, 0.3),
  win: [
    ...tune([392, 523, 659, 784], 0.11, 0.25, 0.45),
    ...[523, 659, 784, 1047].map((pitch) => ["triangle", pitch, pitch, 0.5, 1.1, 0.25]),
    ...bell(2093, 0.62, 0.5, 0.12),
  ],
};
const VOLUME = 0.25;

/** Plays a sound on an AudioContext, some seconds from now. */
export function soundOn(audio, name, delay) {
  for (const [wave, from, to, start, length, loudness] of SOUNDS[name] ?? []) {
    const begins = audio.currentTime + delay + start;
    const ends = begins + length;
    const source =
      wave === "noise" ? hiss(audio, length) : new OscillatorNode(audio, { type: wave });
    const pitched =
      wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
    pitched.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, begins)
      .linearRampToValueAtTime(VOLUME * loudness, begins + 0.008)
      .exponentialRampToValueAtTime(0.001, ends);
    pitched.connect(envelope).connect(audio.destination);
    source.start(begins);
    source.stop(ends);
  }
}

function hiss(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = 2 * Math.random() - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}
