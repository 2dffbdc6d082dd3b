// The sound switch, and when a page may make a sound. sounds.js has the sounds themselves.
import { soundOn } from "./sounds.js";
import { store, stored } from "./storage.js";
import { whoseThings } from "./who.js";

const SOUND_CHOICE = "chemplay:sound";
const AUDIO_RESTS_AFTER = 5000;

export class Speaker {
  #inClass = false;
  #allowedBy = null; // Who turned it on in a class. That is forgotten with the page.
  #audio = null;
  #rest = null;

  constructor(root, signal) {
    this.root = root;
    root.addEventListener("click", ({ target, isTrusted }) => {
      const switched = target.closest("[data-sound]");
      if (switched) this.#switch();
      if (isTrusted) this.#wake();
      if (switched) this.play([{ sound: "switch" }]);
    });
    root.addEventListener("pointerup", ({ isTrusted }) => isTrusted && this.#wake()); // A drag.
    addEventListener("storage", () => this.#show(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#rest);
      this.#audio?.close();
    });
  }

  follow(frame) {
    this.#inClass = frame.in_class;
    this.#show();
  }

  /** Plays the sounds of some cues. The same sound at the same moment is played once. */
  play(cues) {
    if (!this.#audio || !this.#isOn) return;
    this.#keepAwake();
    const due = new Map(cues.map((cue) => [`${cue.sound} ${cue.delay}`, cue]));
    for (const { sound, delay = 0 } of due.values()) soundOn(this.#audio, sound, delay);
  }

  // A page with no switch makes no sound.
  get #isOn() {
    if (!this.root.querySelector("[data-sound]")) return false;
    if (this.#inClass) return this.#allowedBy !== null && this.#allowedBy === whoseThings();
    return stored("localStorage", SOUND_CHOICE) !== "off";
  }

  #switch() {
    const on = !this.#isOn;
    if (this.#inClass) this.#allowedBy = on ? whoseThings() : null;
    else store("localStorage", SOUND_CHOICE, on ? null : "off");
    if (!on) {
      this.#audio?.close(); // With whatever was still to come.
      this.#audio = null;
    }
    dispatchEvent(new Event("storage")); // For every switch on the page.
  }

  #show() {
    const [button, on] = [this.root.querySelector("[data-sound]"), String(this.#isOn)];
    if (button && button.ariaPressed !== on) button.setAttribute("aria-pressed", on);
  }

  // Only a touch gets here, so there is nothing to play on until there has been one.
  #wake() {
    if (!this.#isOn || !globalThis.AudioContext) return;
    this.#audio ??= new AudioContext();
    this.#keepAwake();
  }

  // A running context keeps a thread busy, even in silence.
  #keepAwake() {
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#audio?.suspend(), AUDIO_RESTS_AFTER);
  }
}
