"""TVs from 2021 run Chromium 79. esbuild rewrites some of what that lacks, and passes the rest on in silence.

This reads every rule and script.
`tests/browser/layout_faults.js` adds what shows only when rules meet on a page.
"""

import re

import pytest

from codewort.web.pages import STATIC

TOO_NEW = r"(?<![\w-])(?:aspect-ratio|inset|(?:margin|padding)-(?:inline|block)):|:(?:is|has|where)\("
GAP = r"(?<![\w-])(?:grid-)?(?:row-|column-)?gap:(?!normal)"
FLEX = r"display:\s*(?:inline-)?flex"
GRID = r"display:\s*(?:inline-)?grid"
NEWER_METHODS = (
    "at",
    "findLast",
    "findLastIndex",
    "toReversed",
    "toSorted",
    "toSpliced",
    "with",
    "replaceAll",
    "toWellFormed",
    "getAnimations",
    "replaceChildren",
    "checkVisibility",
    "showPopover",
    "roundRect",
    "randomUUID",
)
NEWER_GLOBALS = (
    "structuredClone",
    "WeakRef",
    "Object.hasOwn",
    "Object.groupBy",
    "Map.groupBy",
    "Array.fromAsync",
    "Promise.any",
    "Promise.withResolvers",
    "AbortSignal.timeout",
    "AbortSignal.any",
    "Intl.Segmenter",
    "Intl.DisplayNames",
)


def styled_by(selectors):
    """What a rule styles: the classes at the end of each selector, or the whole selector if it has none."""
    for selector in selectors.split(","):
        last = re.split(r"[\s>+~]+", re.sub(r":not\(.*?\)", "", selector).strip())[-1]
        yield from re.findall(r"\.[\w-]+", last) or [selector.strip()]


def dropped(styles):
    flex, with_gap = set(), set()
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", styles):
        if re.search(FLEX, body):
            flex.update(styled_by(selectors))
        if re.search(GAP, body) and not re.search(GRID, body):
            with_gap.update(styled_by(selectors))
    return re.findall(TOO_NEW, styles) + [f"gap in the flex box {name}" for name in sorted(flex & with_gap)]


def missing(script):
    methods = [name for name in NEWER_METHODS if f".{name}(" in script]
    return methods + [name for name in NEWER_GLOBALS if name in script]


def test_the_scripts_call_nothing_that_chromium_79_lacks():
    scripts = {path.name: path.read_text(encoding="utf-8") for path in STATIC.glob("*.js")}

    assert {"main", "text-de"} <= {name.partition(".")[0] for name in scripts}
    assert {name: missing(script) for name, script in scripts.items() if missing(script)} == {}


def test_the_check_of_scripts_tells_new_calls_from_old_ones():
    assert missing("a.at(-1);structuredClone(a)") == ["at", "structuredClone"]
    assert missing("a.flat();a.charAt(0);a.at+1;a.replace(b)") == []


def test_the_styles_use_nothing_that_chromium_79_drops():
    styles = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.css"))

    assert ".board" in styles
    assert dropped(styles) == []


@pytest.mark.parametrize(
    "styles",
    [
        ".a{aspect-ratio:1}",
        ".a{inset:0}",
        ".a:has(b){top:0}",
        ".a{display:flex;gap:1px}",
        ".a li{display:flex}.a li{row-gap:1px}",
        ".a,.b{display:inline-flex}@media (min-width:9em){.tv>.b.wide{column-gap:1px}}",
    ],
)
def test_the_check_finds(styles):
    assert len(dropped(styles)) == 1


@pytest.mark.parametrize(
    "styles",
    [
        ".a{display:flex}.wide .a{display:grid;gap:1px}",
        ".a{display:flex}.a .b{gap:1px}",
        ".a{display:flex;--scene-gap:1px}",
        "@media (min-aspect-ratio:2/1){.a{top:0}}",
    ],
)
def test_the_check_passes(styles):
    assert dropped(styles) == []
