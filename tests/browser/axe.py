"""What axe-core finds on a page."""

from axe_playwright_python.base import AXE_SCRIPT

_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_RUN = """async ([within, options]) => {
  for (const animation of document.getAnimations()) animation.cancel();
  const { violations } = await axe.run(within, { resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""

# Every drawing of a structure is on this paper. A name or a formula alone does not describe it.
_UNDESCRIBED = """() => [...document.querySelectorAll(".cp-paper")]
  .filter((paper) => {
    const image = paper.matches("[role=img]") ? paper : paper.querySelector("[role=img]");
    const words = /Atom 1 is|A chain that repeats|not a (small )?molecule/;
    return paper.closest("[aria-hidden]") || !words.test(image?.ariaLabel);
  })
  .map((paper) => `no description: ${paper.outerHTML.slice(0, 160)}`)"""


def faults(page, within="html"):
    """The serious and critical ones, and undescribed drawings. The harness tries both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(_RUN, [within, {}]) + page.evaluate(_UNDESCRIBED)
    if page.evaluate("'setDark' in window"):
        page.evaluate("setDark(true)")
        # A theme changes nothing but colours, so the other rules would only say the same again.
        dark = page.evaluate(_RUN, [within, {"runOnly": _COLOUR_RULES}])
        found += [f"dark {fault}" for fault in dark]
        page.evaluate("setDark(false)")
    return found
