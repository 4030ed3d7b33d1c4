"""Accessibility and layout checks for any screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_RUN_AXE = """async () => {
    const finite = document.getAnimations().filter(
        (each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(finite.map((each) => each.finished));
    // Preloading would fetch the style sheets in a way that the security policy forbids.
    const { violations } = await axe.run({ preload: false });
    return violations
        .filter((each) => each.id !== "page-has-heading-one")
        .flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.html}`));
}"""

_TOO_WIDE = """() => [...document.querySelectorAll("html, .header, .screen, .dialog-body")]
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => `too wide: ${each.className || each.tagName}`)"""


def assert_accessible(page):
    """axe-core finds nothing, and nothing makes the screen scroll sideways."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = page.evaluate(_RUN_AXE) + page.evaluate(_TOO_WIDE)
    assert not faults, "\n".join(faults)
