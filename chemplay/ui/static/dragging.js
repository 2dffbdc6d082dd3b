// Dragging is picking and targeting in one movement, by mouse, pen or finger.
import { centreOf } from "./keys.js";
import { placeIn } from "./motion.js";

const DRAG_AFTER_PX = 8;
const SNAP_WITHIN_PX = 56;

export function watchDrags(root, picks, signal) {
  let drag = null;
  let justDropped = false;

  root.addEventListener("pointerdown", (event) => {
    justDropped = false;
    const card = event.button === 0 && event.target.closest("[data-pick]");
    if (card && !drag)
      drag = { card, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  });

  // The click that follows a drag is not another pick.
  root.addEventListener(
    "click",
    (event) => {
      if (justDropped && event.detail) event.stopImmediatePropagation();
      justDropped = false;
    },
    { capture: true },
  );

  const move = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    if (!drag.ghost) {
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_AFTER_PX) return;
      if (!picks.has(drag.card)) picks.add(drag.card);
      drag.ghost = makeGhost(root, picks.elements);
      // A bot's move may redraw the card in mid-drag, and the root outlives that.
      root.setPointerCapture(event.pointerId);
    }
    const [x, y] = placeIn(root)(event.clientX, event.clientY);
    drag.ghost.style.translate = `${x}px ${y}px`;
  };

  const end = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { ghost } = drag;
    drag = null;
    if (!ghost) return;
    ghost.remove();
    justDropped = true;
    const target = event.type === "pointerup" && targetAt(event, root, picks);
    if (target && picks.elements.length) picks.drop(target);
  };

  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", end, { signal });
  window.addEventListener("pointercancel", end, { signal });
}

function makeGhost(root, cards) {
  const ghost = document.createElement("div");
  ghost.className = "cp-ghost";
  for (const card of cards) {
    const copy = document.createElement("div");
    copy.className = card.className;
    copy.innerHTML = card.innerHTML;
    ghost.append(copy);
  }
  root.append(ghost);
  return ghost;
}

// An unlit target still takes the drop, so that the rules can say why not.
function targetAt({ clientX, clientY }, root, picks) {
  const under = document.elementFromPoint(clientX, clientY)?.closest("[data-target]");
  if (under && root.contains(under)) return picks.has(under) ? null : under;
  const distance = (element) => {
    const { x, y } = centreOf(element);
    return Math.hypot(x - clientX, y - clientY);
  };
  const nearest = picks.lit.sort((a, b) => distance(a) - distance(b))[0];
  return nearest && distance(nearest) < SNAP_WITHIN_PX ? nearest : null;
}
