// Plays a frame's cues: see `Cue` in screen.py. It knows no game, and no look.
//
// A cue is a box with the class cp-cue-LOOK, laid over its key, and gone when its animations end.
// A stylesheet is given --delay, --colour, the box's --width and --height, the way to its source as
// --dx, --dy and --angle, and --lift, which keeps that source in sight. In return it may set:
//
//   --bits   How many <i> to add, as sparks. Each has its --share of 1, and two chances, --a and --b.
//   --jolt   How many pixels to shake the real thing by.
import { placeIn } from "./motion.js";
import { drawModel } from "./rotator.js";

const FLASH_GAP = 340; // Milliseconds, so that no look starts more than three times in a second.
const lastStarts = new Map();

/** Call this before a frame is painted, while what is about to leave can still be measured. */
export function cueUp(root, { cues, regions }, speaker) {
  // A page that has only just opened has no "before", and nobody is watching a hidden one.
  if (!cues.length || document.hidden || root.querySelector(".cp-loading")) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const seen = still ? [] : cues.filter((cue) => cue.look);
  const before = "page" in regions ? new Map() : measureKeys(root, seen, true);
  // Until the next frame is drawn, the click that caused this one pays for nothing more.
  requestAnimationFrame(() => {
    speaker.play(cues);
    const found = new Map([...before, ...measureKeys(root, seen, false)]);
    const boxes = unhurried(seen).flatMap((cue) => layCue(root, cue, found) ?? []);
    for (const start of boxes.map(readLook)) start();
  });
}

function measureKeys(root, cues, leaving) {
  const found = new Map();
  if (!cues.length) return found;
  const inRoot = placeIn(root);
  const [highest, lowest] = [0.2, 0.6].map((share) => inRoot(0, share * innerHeight)[1]);
  for (const { at, source, copies } of cues) {
    for (const key of [at, source]) {
      const element = key && root.querySelector(`[data-key="${CSS.escape(key)}"]`);
      const box = element ? element.getBoundingClientRect() : null;
      if (!box?.width) continue;
      const [[left, top], [right, bottom]] = [inRoot(box.x, box.y), inRoot(box.right, box.bottom)];
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const copy = leaving && copies && key === at ? lifelessCopy(element) : found.get(key)?.copy;
      const lift = Math.max(highest, Math.min(y, lowest)) - y;
      found.set(key, { element, x, y, width: right - left, height: bottom - top, copy, lift });
    }
  }
  return found;
}

// Without its attributes, nothing can take a copy for a control.
function lifelessCopy(element) {
  const copy = element.cloneNode(true);
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of part.getAttributeNames()) {
      if (/^(data-|aria-|id$)/.test(name)) part.removeAttribute(name);
    }
  }
  copy.style.fontSize = getComputedStyle(element).fontSize;
  return copy;
}

// However fast the moves come, a look that has just started is not started again.
function unhurried(cues) {
  const now = performance.now();
  return cues.filter(({ look, delay = 0 }) => {
    const start = now + delay * 1000;
    const gap = Math.abs(start - (lastStarts.get(look) ?? -Infinity));
    if (gap && gap < FLASH_GAP) return false;
    lastStarts.set(look, start);
    return true;
  });
}

function layCue(root, cue, found) {
  const [at, source] = [found.get(cue.at), found.get(cue.source ?? cue.at)];
  if (!at || !source || (cue.copies && !at.copy)) return null;
  const box = document.createElement("div");
  box.className = `cp-cue cp-cue-${cue.look}`;
  box.innerHTML = cue.html ?? "";
  for (let n = 0; n < (cue.copies ?? 0); n++) box.append(at.copy.cloneNode(true));
  if (cue.words) box.appendChild(document.createElement("b")).textContent = cue.words;
  const [dx, dy] = [source.x - at.x, source.y - at.y];
  const lengths = { x: at.x, y: at.y, width: at.width, height: at.height, dx, dy };
  for (const [name, length] of Object.entries({ ...lengths, lift: source.lift })) {
    box.style.setProperty(`--${name}`, `${length}px`);
  }
  box.style.setProperty("--angle", `${Math.atan2(-dy, -dx)}rad`);
  box.style.setProperty("--delay", `${cue.delay ?? 0}s`);
  if (cue.colour) box.style.setProperty("--colour", cue.colour);
  box.inert = true;
  ("stage" in at.element.dataset ? at.element : root.querySelector(".cp-cues")).append(box);
  return { box, real: at.element, delay: (cue.delay ?? 0) * 1000 };
}

// Every style is read before any is changed, so the page is restyled twice and not once for each cue.
function readLook({ box, real, delay }) {
  const style = getComputedStyle(box);
  const [bits, jolt] = ["--bits", "--jolt"].map((name) => Number(style.getPropertyValue(name)));
  return () => {
    for (let n = 0; n < bits; n++) {
      const bit = box.appendChild(document.createElement("i"));
      bit.style.cssText = `--share: ${n / bits}; --a: ${Math.random()}; --b: ${Math.random()}`;
    }
    if (jolt) {
      const transform = [0, 1, -0.8, 0.5, -0.3, 0].map((by) => `translateX(${by * jolt}px)`);
      real.animate({ transform }, { duration: 300, delay });
    }
    for (const svg of box.querySelectorAll("svg[data-model]")) spinModel(svg);
    requestAnimationFrame(async () => {
      await Promise.allSettled(box.getAnimations({ subtree: true }).map((each) => each.finished));
      box.remove();
    });
  };
}

function spinModel(svg) {
  const turn = drawModel(svg);
  let last = performance.now();
  const step = () => {
    const seconds = (performance.now() - last) / 1000;
    if (seconds > 1 / 40) {
      last += seconds * 1000;
      turn(3.6 * seconds, 0.5 * seconds);
    }
    if (svg.isConnected) requestAnimationFrame(step);
  };
  step();
}
