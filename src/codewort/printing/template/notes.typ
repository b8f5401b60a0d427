// A team's note sheet: the rival's letters on the front, its own code word on the back.
#import "alphabet.typ": all-letters
#import "inputs.typ": contents, texts
#import "look.typ": *

#let note-layout = (columns: 2, rows: 2)

#let word-boxes(size, stroke) = grid(
  columns: contents.word-length, column-gutter: 1.1mm,
  ..(box(width: size, height: size * 1.2, radius: 1.6mm, stroke: stroke),) * contents.word-length,
)

#let team-choice(label) = (
  text(weight: "bold", label),
  ..teams.keys().map(team => stack(
    dir: ltr, spacing: 1mm, team-shape(team, 3.2mm, hollow: true), texts.teams.at(team),
  )),
)

#let letter-cell(letter) = box(
  width: 100%, height: 10.4mm, radius: 1.8mm, stroke: 0.6pt + ink, inset: (x: 1.8mm),
  grid(
    columns: (auto, 1fr), rows: 100%, column-gutter: 1mm, align: horizon,
    capital(letter, 15pt), text(size: 12pt, fill: soft, "×"),
  ),
)

#let note-front = pad(6mm, {
  set text(size: 8.5pt)
  set block(spacing: 2.6mm)
  set par(spacing: 2.6mm)
  grid(columns: (1fr, auto), align: horizon, text(size: 15pt, weight: "bold", texts.notes.title), logo(4.4mm))
  grid(
    columns: (1fr,) + (auto,) * teams.len(), gutter: 2.2mm, align: horizon,
    ..team-choice(texts.notes.we), ..team-choice(texts.notes.rival),
  )
  v(1mm)
  grid(
    columns: (1fr,) * if all-letters { 5 } else { 4 }, gutter: 1.4mm,
    ..contents.alphabet.clusters().map(letter-cell),
    if not all-letters { align(center + horizon, text(size: 7.5pt, fill: soft, texts.notes.never)) },
  )
  text(fill: soft, texts.notes.how)
  place(bottom, stack(spacing: 2mm, strong(texts.notes.guess), word-boxes(8.8mm, 0.6pt + soft)))
})

#let note-back = align(center + horizon, pad(7mm, stack(
  spacing: 8mm,
  logo(6mm),
  text(size: 17pt, weight: "bold", texts.notes.secret),
  word-boxes(8.4mm, 1pt + ink),
  text(size: 10pt, texts.notes.spelling),
  text(size: 10pt, style: "italic", fill: soft, texts.notes.hide),
)))
