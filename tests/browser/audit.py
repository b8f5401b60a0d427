"""Checks a screen with axe, light and dark, and its layout, narrow and with large text."""

from pathlib import Path

from tests.browser.party import SMALL_PHONE

_HERE = Path(__file__).parent
_LAYOUT_FAULTS = (_HERE / "layout_faults.js").read_text().partition("export ")[2]

# Over a pattern axe gives up on contrast, and it would judge an animation half-way.
_PLAIN = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { background-image: none !important; animation: none !important }");
    document.adoptedStyleSheets.push(sheet);
}"""
_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Audit:
    """Collects findings, so that one run reports every screen."""

    def __init__(self):
        self.findings = []

    async def __call__(self, guest, screen):
        page = guest.page
        if not await page.evaluate("'axe' in window"):
            await page.evaluate((_HERE / "node_modules/axe-core/axe.min.js").read_text())
            await page.evaluate(_PLAIN)
        async with guest.painted():
            for scheme in ("dark", "light"):
                await page.emulate_media(color_scheme=scheme)
                self.findings += [f"{screen}, {scheme}: {found}" for found in await page.evaluate(_AXE)]
                await guest.shot(f"audit-{screen}-{scheme}")
        await self._layout(guest, screen, "plain")

        size = page.viewport_size
        if size["width"] < size["height"]:
            await page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
            await self._layout(guest, screen, "narrow")
            await page.set_viewport_size(size)
        await _set_text_size(page, 32)
        await self._layout(guest, screen, "large")
        await _set_text_size(page, 16)

    async def _layout(self, guest, screen, variant):
        await guest.page.evaluate(_TWO_FRAMES)
        faults = await guest.page.evaluate(_LAYOUT_FAULTS)
        self.findings += [f"{screen}, {variant}: {fault}" for fault in faults]
        await guest.shot(f"audit-{screen}-{variant}")


async def _set_text_size(page, pixels):
    """As in the browser's settings."""
    devtools, size = await page.context.new_cdp_session(page), page.viewport_size
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    # Media queries in em only report the change with the next resize.
    for width in (size["width"] + 1, size["width"]):
        await page.set_viewport_size({**size, "width": width})
        await page.evaluate(_TWO_FRAMES)
