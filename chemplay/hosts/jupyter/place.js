// Keeps a student's place in JupyterLab, where Run All Cells would leave them at the very end.
import { store, stored } from "./storage.js";

const HOLD_MS = 15000; // The cells above change height for as long as they are being run.
const TAKING_OVER = ["wheel", "pointerdown", "touchstart", "keydown"];

/** The place is the cell whose widget was used last, or else the top. */
export function keepPlace(el, notebookName, signal) {
  const key = `chemplay:place:${notebookName}`;
  for (const type of ["pointerdown", "keydown"]) {
    const note = () => {
      const { own } = whereIs(el);
      // Whoever opens a lesson after its hand-in has been used begins at the top.
      if (own >= 0) store("localStorage", key, el.querySelector(".cp-hand-in") ? "" : `${own}`);
    };
    el.addEventListener(type, note, { capture: true, signal });
  }
  // A widget is drawn before it is put into its cell.
  const watcher = new ResizeObserver(() => {
    if (!el.isConnected) return;
    watcher.disconnect();
    const { notebook, cells, own, active } = whereIs(el);
    if (!notebook) return;
    const wasRun = active === cells.length - 1 && own < active - 1;
    const wasReloaded = active === 0 && own > 1 && !("cpPlaced" in notebook.dataset);
    notebook.dataset.cpPlaced = "";
    if (wasRun || wasReloaded) hold(notebook, Number(stored("localStorage", key)));
  });
  watcher.observe(el);
}

function whereIs(el) {
  const notebook = el.closest(".jp-NotebookPanel-notebook");
  const cells = [...(notebook?.querySelectorAll(".jp-Cell") ?? [])];
  const active = cells.findIndex((cell) => cell.matches(".jp-mod-active"));
  return { notebook, cells, active, own: cells.indexOf(el.closest(".jp-Cell")) };
}

function hold(notebook, place) {
  const released = new AbortController();
  const { signal } = released;
  for (const type of TAKING_OVER)
    addEventListener(type, () => released.abort(), { capture: true, signal });
  setTimeout(() => released.abort(), HOLD_MS);
  const growth = new ResizeObserver(() => {
    // After a reload, JupyterLab adds the cells a few at a time.
    const cell = notebook.querySelectorAll(".jp-Cell")[place] ?? notebook.querySelector(".jp-Cell");
    cell.focus({ preventScroll: true }); // That makes it the active cell.
    cell.scrollIntoView({ block: "start" });
  });
  growth.observe(notebook.querySelector(".jp-Cell").parentElement);
  signal.addEventListener("abort", () => growth.disconnect());
}
