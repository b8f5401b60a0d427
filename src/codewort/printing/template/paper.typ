// Lays out pieces on paper. Everything is centred in an area that fits both A4 and Letter, so a back
// lies behind its front when the sheet turns over its long edge.
#import "inputs.typ": texts
#import "look.typ": ink, soft

#let area = (width: 180mm, height: 250mm)

#let side(body) = page(place(center + horizon, block(..area, align(top + left, body))))

// A sheet with nothing on its back still takes two pages, or every later front would become a back.
#let one-sided(body) = {
  side(body)
  side(place(center + bottom, text(size: 8pt, fill: soft, texts.blank)))
}

#let piece-size(layout) = (width: area.width / layout.columns, height: area.height / layout.rows)

// No line runs between the pieces, so a crooked cut leaves none on a card. The small crosses still guide
// the scissors once the margin is gone.
#let cut-marks(layout) = {
  let (width, height) = piece-size(layout)
  let (gap, length) = (1.5mm, 3.5mm)
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: length, angle: angle, stroke: 0.4pt + ink))
  for x in range(layout.columns + 1).map(column => column * width) {
    mark(x, -gap, -90deg)
    mark(x, area.height + gap, 90deg)
  }
  for y in range(layout.rows + 1).map(row => row * height) {
    mark(-gap, y, 180deg)
    mark(area.width + gap, y, 0deg)
    for x in range(layout.columns + 1).map(column => column * width) {
      place(dx: x - 1mm, dy: y, line(length: 2mm, stroke: 0.3pt + soft))
      place(dx: x, dy: y - 1mm, line(length: 2mm, angle: 90deg, stroke: 0.3pt + soft))
    }
  }
}

#let arranged(pieces, layout, mirrored: false) = {
  let size = piece-size(layout)
  for (index, piece) in pieces.enumerate() {
    let (row, column) = (calc.quo(index, layout.columns), calc.rem(index, layout.columns))
    if mirrored { column = layout.columns - 1 - column }
    place(dx: column * size.width, dy: row * size.height, block(..size, piece))
  }
}

#let page-count(pieces, layout) = 2 * calc.ceil(pieces / (layout.columns * layout.rows))

#let two-sided(fronts, back, layout) = {
  for pieces in fronts.chunks(layout.columns * layout.rows) {
    side(cut-marks(layout) + arranged(pieces, layout))
    side(arranged((back,) * pieces.len(), layout, mirrored: true))
  }
}
