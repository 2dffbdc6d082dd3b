// As a page closes it asks for its kernel to be shut down, and is refused without this cookie.
if (!/\b_xsrf=/.test(document.cookie)) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}

document.documentElement.classList.toggle(
  "cp-lesson-page",
  /\/lessons\/[^/]*$/.test(location.pathname),
);

// Voilà asks on "beforeunload", which an iPad or a discarded tab never fires.
let asked = false;
addEventListener("beforeunload", () => {
  asked = true;
});
addEventListener("pagehide", () => asked || dispatchEvent(new Event("beforeunload")));

// The Back button can bring back a page whose kernel has gone.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Jupyter would open each link in a new tab, with one more kernel, and in the light theme.
addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]:not([data-own-tab])");
  if (link?.origin !== location.origin) return;
  link.target = "_self";
  const theme = new URLSearchParams(location.search).get("theme");
  if (theme && !link.search) link.search = `?theme=${theme}`;
});

// On a phone a lesson's table may scroll sideways, which a keyboard can do only with focus on it.
addEventListener("DOMContentLoaded", () => {
  for (const cell of document.querySelectorAll(".jp-RenderedMarkdown:has(table)"))
    cell.tabIndex = 0;
});
