"""Renders `client/pocket/icon.svg` to the PNG files that phones want for their home screens.

The drawing fills its square and keeps to the middle, so a phone may cut it to any shape."""

from pathlib import Path

import typst

FOLDER = Path(__file__).parent.parent / "client" / "pocket"
# The first is for iPhones, and the others are named in the manifest.
SIDES = (180, 192, 512)
DOCUMENT = b"""
#set page(width: 1in, height: 1in, margin: 0pt)
#image(bytes(sys.inputs.drawing), width: 100%)
"""

inputs = {"drawing": (FOLDER / "icon.svg").read_text(encoding="utf-8")}

for side in SIDES:
    picture = typst.compile(DOCUMENT, sys_inputs=inputs, format="png", ppi=side)
    (FOLDER / f"icon-{side}.png").write_bytes(picture)
