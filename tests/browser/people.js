// What a person at the keyboard sees. Nothing here acts on the page.

// The key that brings focus nearer, and how often to press it. A radio group is one stop for Tab.
window.wayTo = (goal) => {
  const here = document.activeElement;
  if (here === goal) return null;
  if (goal.type === "radio" && here.name === goal.name) return ["ArrowRight", 1];
  if (goal.matches(".cp-lit[data-target], [data-lit]")) return ["t", 1];
  const stop = goal.type === "radio" ? goal.form.querySelector(`[name="${goal.name}"]:checked`) : goal;
  const isStop = (each) =>
    each.tabIndex >= 0 && !each.matches(":disabled, [type=radio]:not(:checked)") && each.checkVisibility();
  if (!isStop(stop)) throw new Error(`Tab never comes to ${goal.outerHTML}`);
  const all = [...document.querySelectorAll("a, button, input, select, summary, [tabindex]")];
  const row = all.filter((each) => each === here || isStop(each));
  const steps = row.indexOf(stop) - row.indexOf(here);
  return [steps > 0 ? "Tab" : "Shift+Tab", Math.abs(steps)];
};

window.lostFocus = [];
addEventListener("redrawn", () => {
  const here = document.activeElement;
  const box = here.getBoundingClientRect();
  const inSight = here.checkVisibility() && box.width > 0 && box.bottom > 0 && box.top < innerHeight;
  if (!inSight || !here.matches(".cp-root :not(:disabled)")) lostFocus.push(here.cloneNode().outerHTML);
});
