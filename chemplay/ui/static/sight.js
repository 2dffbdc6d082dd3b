// Keeps things where they can be seen. In a small window, the dock lies over the foot of the table.

const CLEARANCE_PX = 10;

export function inSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= floorUnder(element);
}

export function reveal(element) {
  if (!element) return;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  // The app, JupyterLab and a bare page each scroll a different ancestor.
  for (let box = element.closest(".cp-root"); box && !inSight(element); box = box.parentElement) {
    const { top, bottom } = element.getBoundingClientRect();
    box.scrollBy(0, Math.min(bottom + CLEARANCE_PX - floorUnder(element), top));
  }
}

function floorUnder(element) {
  const dock = element.closest(".cp-root").querySelector(".cp-dock");
  const follows =
    dock && element.compareDocumentPosition(dock) === Node.DOCUMENT_POSITION_FOLLOWING;
  const covers = follows && getComputedStyle(dock).position === "sticky";
  return Math.min(innerHeight, covers ? dock.getBoundingClientRect().top : Infinity);
}
