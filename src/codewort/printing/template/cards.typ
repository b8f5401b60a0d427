// The terms, set onto the cards' art.
#import "card-shape.typ": *
#import "fit.typ": fitting-size
#import "inputs.typ": contents, input
#import "look.typ": ink, star, tile-font

#let art = bytes(input("card_art"))
#let empty-front = image(art, format: "pdf", page: 1, ..card-size)
#let card-back = image(art, format: "pdf", page: 2, ..card-size)

// Typst hashes what a context captures, so capturing `contents` would read the whole deck for each card.
#let bands = contents.modes
#let row-height = band-height / 2
#let mark-width = 5mm
#let two-line-size = 8.5pt

// This is a shape and not a character, so that searching the PDF still finds the whole word.
#let hyphen = box(width: 0.35em, height: 0.25em, place(right, line(length: 0.28em, stroke: 0.07em + ink)))

// A part of a term's text. Everything outside the headword is printed pale.
#let stretch(term, from, to) = {
  let (start, end) = term.headword.map(place => calc.clamp(place, from, to))
  let pale(from, to) = if from < to { text(weight: "regular", fill: ink.lighten(40%), term.text.slice(from, to)) }
  pale(from, start) + term.text.slice(start, end) + pale(end, to)
}

#let fitted(term, width) = {
  let length = term.text.len()
  let whole = stretch(term, 0, length)
  let size = fitting-size(whole, width)
  if size == text.size { return whole }
  if size >= two-line-size or term.halves == none { return text(size: size, whole) }
  let first = stretch(term, 0, term.halves.first.len())
  let second = stretch(term, length - term.halves.second.len(), length)
  let lines = {
    set par(leading: 0.3em)
    first + if term.halves.hyphen { hyphen } + linebreak() + second
  }
  box(text(size: calc.min(two-line-size, fitting-size(lines, width)), lines))
}

#let free-mark = text(font: tile-font, size: 1.1em, fill: ink.lighten(40%), "◆")

#let term-row(term) = {
  let marks = (if term.open { star }, if term.free { free-mark }).filter(mark => mark != none)
  if marks == () { return fitted(term, term-width) }
  stack(dir: ltr, spacing: 1mm, fitted(term, term-width - marks.len() * mark-width), ..marks)
}

#let card-front(card) = {
  set text(size: 13pt, weight: "semibold")
  place(empty-front)
  context for (band, mode) in bands.enumerate() {
    for (row, term) in card.at(mode).enumerate() {
      let middle = band * band-height + (row + 0.5) * row-height
      place(horizon, dx: margin + term-left, dy: middle - frame.height / 2, term-row(term))
    }
  }
}
