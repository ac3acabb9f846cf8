"""What every screen is held to: axe in both themes, no sideways scrolling, and targets a thumb can hit."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[3] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
NARROWEST = {"width": 320, "height": 640}

RUN_AXE = """async (options) => {
    const { violations } = await axe.run(document, { resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}

# A link in a sentence is exempt, as in WCAG. A label or a pseudo-element may enlarge a target.
SMALL_TARGETS = """() => {
    const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
    const reach = (element) => [
        ...[element, ...(element.labels ?? [])].map((each) => each.getBoundingClientRect()),
        ...["::before", "::after"].map((part) => getComputedStyle(element, part))
            .map(({ width, height }) => ({ width: parseFloat(width), height: parseFloat(height) })),
    ];
    return [...top.querySelectorAll("a[href], button, input, select, textarea, summary, [role=button]")]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .filter((element) => getComputedStyle(element).display !== "inline")
        .filter((element) => element.getBoundingClientRect().width > 1)
        .filter((element) => !reach(element).some(({ width, height }) => Math.min(width, height) >= 43.5))
        .map((element) => {
            const { width, height } = element.getBoundingClientRect();
            const name = element.ariaLabel || element.textContent.trim() || element.name;
            return `target of ${Math.round(width)} by ${Math.round(height)} px: ${name.slice(0, 40)}`;
        });
}"""
SCROLLS_SIDEWAYS = """(width) =>
    [document.documentElement, ...document.querySelectorAll("dialog[open], .dialog-body")]
        .filter((box) => box.scrollWidth > Math.min(box.clientWidth, width) + 1)
        .map((box) => `${box.className || box.localName} scrolls sideways to ${box.scrollWidth} px`)"""
SETTLED = """async () => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    for (const motion of document.getAnimations())
        if (motion.effect.getComputedTiming().endTime < 1000) motion.finish();
}"""


@cache
def _axe():
    return AXE.read_text("utf-8")


def show(page, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.evaluate(SETTLED)


def faults_of(page):
    """Leaves the page at another size and in the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    show(page, page.viewport_size, "light")
    faults = page.evaluate(RUN_AXE, EVERY_RULE)
    show(page, NARROWEST, "dark")
    faults += [f"in the dark, {fault}" for fault in page.evaluate(RUN_AXE, COLOUR_RULES)]
    return faults + page.evaluate(SCROLLS_SIDEWAYS, NARROWEST["width"]) + page.evaluate(SMALL_TARGETS)
