// The rules, on one page.
#import "inputs.typ": contents, texts
#import "look.typ": *

#let mode-panel(mode) = {
  let (name, allowed, barred) = texts.modes.at(mode)
  let colour = modes.at(mode).colour
  panel(height: 31mm, inset: 3mm, stroke: 0.9pt + colour, {
    set par(spacing: 2.6mm, leading: 0.5em)
    grid(
      columns: 2, column-gutter: 2.5mm, align: horizon,
      mode-badge(mode, 6mm), text(size: 13pt, weight: "bold", fill: colour, name),
    )
    set text(size: 10pt)
    par(allowed)
    par(barred)
  })
}

#let rulings = {
  let missing = modes.keys().filter(mode => mode not in contents.modes)
  texts.rules.rulings
  if contents.gaps { (texts.rules.gaps,) }
  if contents.free { (texts.rules.free,) }
  if contents.notes { (texts.rules.notes,) }
  if missing != () { ((texts.rules.missing)(missing.map(mode => texts.modes.at(mode).name)),) }
}

#let rules = {
  set par(leading: 0.6em)
  grid(columns: (1fr, auto), align: horizon, heading(texts.rules.title), logo(6mm))
  texts.rules.aim
  heading(level: 2, texts.rules.set-up-title)
  texts.rules.set-up
  heading(level: 2, texts.rules.turn-title)
  pad(top: 1.5mm, steps(texts.rules.turn))
  v(1fr)
  block(spacing: 3mm, grid(
    columns: (1fr,) * contents.modes.len(), gutter: 3mm, ..contents.modes.map(mode-panel),
  ))
  panel(fill: warm, spacing: 3mm, grid(
    columns: 2, column-gutter: 3mm, align: horizon,
    text(size: 18pt, star), texts.rules.open-round,
  ))
  v(1fr)
  heading(level: 2, texts.rules.rulings-title)
  set text(size: 9.5pt)
  set par(leading: 0.5em)
  let halves = rulings.chunks(calc.ceil(rulings.len() / 2))
  grid(columns: (1fr, 1fr), column-gutter: 6mm, ..halves.map(items => list(spacing: 2.6mm, ..items)))
}
