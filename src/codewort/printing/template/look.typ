// Colours, tiles and icons, as in the app. Large areas stay unprinted: the paper is the background.
#let ink = rgb("#2b2233")
#let soft = rgb("#6b6272")
#let faint = rgb("#cfc8d2")
#let cream = rgb("#fff3d1")
#let sand = rgb("#eddfb8")
#let warm = rgb("#fffaec")
#let accent = rgb("#ffc53d")
#let tile-font = "DejaVu Sans Mono"

// Ligatures would join the parts of a compound, as in Auf-lauf.
#let lettering(body) = {
  set text(font: "Libertinus Serif", size: 11pt, fill: ink, ligatures: false)
  body
}

#let modes = (
  draw: (letter: "Z", colour: rgb("#0f7b7b")),
  explain: (letter: "E", colour: rgb("#b8326e")),
  mime: (letter: "D", colour: rgb("#a85a00")),
)

// In playing order.
#let teams = (
  foxes: (colour: rgb("#c8401e"), corners: ((50%, 4%), (100%, 92%), (0%, 92%))),
  whales: (colour: rgb("#1f66c1"), corners: none),
  frogs: (colour: rgb("#2a7a35"), corners: ((8%, 8%), (92%, 8%), (92%, 92%), (8%, 92%))),
  owls: (colour: rgb("#7a45c2"), corners: ((50%, 0%), (100%, 50%), (50%, 100%), (0%, 50%))),
)

#let team-shape(team, size, hollow: false) = {
  let (colour, corners) = teams.at(team)
  let paint = if hollow { (stroke: 0.9pt + colour) } else { (fill: colour) }
  let shape = if corners == none { circle(width: size, ..paint) } else { polygon(..corners, ..paint) }
  box(width: size, height: size, place(top + left, shape))
}

#let capital(letter, size, fill: ink) = text(
  font: tile-font, weight: "bold", size: size, fill: fill, letter,
)

#let tile(letter, size, fill: cream) = {
  let edge = size * 0.09
  let shape = box.with(width: size, height: size, radius: size * 0.2, stroke: size * 0.04 + ink)
  box(width: size, height: size + edge, {
    place(top + left, dy: edge, shape(fill: ink))
    place(top + left, shape(fill: fill, align(center + horizon, capital(letter, size * 0.7))))
  })
}

#let logo(size) = box(stack(
  dir: ltr,
  spacing: size * 0.14,
  .."CODEWORT".clusters().zip((-4, 2, -2, 3, -3, 2, -2, 4)).map(((letter, tilt)) => {
    rotate(tilt * 1deg, tile(letter, size))
  }),
))

#let mode-icon(mode, size) = {
  let drawing = read("icons/" + mode + ".svg").replace("currentColor", modes.at(mode).colour.to-hex())
  box(image(bytes(drawing), width: size))
}

// A mode's letter comes from its German name, so it is never shown alone: D means Mime, not Draw.
#let mode-badge(mode, size) = box(grid(
  columns: 2, column-gutter: size * 0.16, align: horizon,
  mode-icon(mode, size),
  capital(modes.at(mode).letter, size * 0.85, fill: modes.at(mode).colour),
))

#let star = text(font: tile-font, size: 1.45em, fill: accent, stroke: 0.035em + ink, top-edge: 0.58em, "★")

#let panel = block.with(width: 100%, radius: 3mm, inset: 3.5mm, stroke: 0.7pt + ink)

#let steps(items, gutter: 4.5mm) = grid(
  columns: (5.5mm, 1fr), column-gutter: 3mm, row-gutter: gutter, align: left + top,
  ..items.enumerate(start: 1).map(((number, item)) => (
    box(height: 3.5mm, place(top, dy: -1.4mm, tile(str(number), 5.5mm, fill: accent))),
    item,
  )).flatten(),
)
