// A brief word of good news, which takes neither the focus nor a click.
const SHOWN_FOR_MS = 5000;

export function watchToasts(root, link) {
  const holder = document.createElement("div");
  Object.assign(holder, { className: "cp-toasts", role: "status" });
  root.append(holder);
  link.on("toast", ({ html }) => {
    holder.insertAdjacentHTML("beforeend", html);
    const toast = holder.lastElementChild;
    if (holder.children.length > 2) holder.firstElementChild.remove();
    setTimeout(() => toast.remove(), SHOWN_FOR_MS);
  });
}
