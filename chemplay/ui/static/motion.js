// Short transitions that show what moved. Things are followed by `data-key`.

const SLIDE = { duration: 280, easing: "ease-out" };

/** Call this before a redraw, and call what it returns afterwards. */
export function animateChanges(root) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const before = places(root);
  return () =>
    requestAnimationFrame(() => {
      const after = places(root);
      for (const [key, { element, x, y }] of after) {
        const from =
          before.get(key) ?? before.get(element.dataset.from) ?? after.get(element.dataset.from);
        if (!from) {
          element.animate({ scale: [0.4, 1], opacity: [0, 1] }, SLIDE);
        } else if (Math.hypot(from.x - x, from.y - y) > 2) {
          element.animate({ translate: [`${from.x - x}px ${from.y - y}px`, "0 0"] }, SLIDE);
        }
      }
    });
}

/** Gives the function that turns a place in the window into the root's own pixels. */
export function placeIn(root) {
  const box = root.getBoundingClientRect();
  const zoom = root.currentCSSZoom ?? 1; // JupyterLab draws a table smaller.
  return (x, y) => [(x - box.x) / zoom, (y - box.y) / zoom];
}

function places(root) {
  const found = new Map();
  const inRoot = placeIn(root); // The page may scroll in between.
  for (const element of root.querySelectorAll("[data-key][data-slides]")) {
    const box = element.getBoundingClientRect();
    const [x, y] = inRoot(box.x + box.width / 2, box.y + box.height / 2);
    found.set(element.dataset.key, { element, x, y });
  }
  return found;
}
