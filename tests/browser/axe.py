"""What axe-core finds on a page."""

from axe_playwright_python.base import AXE_SCRIPT

_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_RUN = """async (options) => {
  for (const animation of document.getAnimations()) animation.cancel();
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""


def faults(page):
    """The serious and critical ones. The harness's page is tried in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(_RUN, {})
    if page.evaluate("'setDark' in window"):
        page.evaluate("setDark(true)")
        # A theme changes nothing but colours, so the other rules would only say the same again.
        found += [f"dark {fault}" for fault in page.evaluate(_RUN, {"runOnly": _COLOUR_RULES})]
        page.evaluate("setDark(false)")
    return found
