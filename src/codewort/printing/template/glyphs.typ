// Lists those of the given characters that no bundled font has. Typst gives no warning for them, but
// draws each as the same box. That box is recognised by how its size changes from font to font.
#let fonts = ("Libertinus Serif", "DejaVu Sans Mono")
#let sizes(character) = fonts.map(font => measure(
  text(font: font, top-edge: "bounds", bottom-edge: "bounds", character),
))

#context {
  let box-sizes = sizes("\u{10FFFF}")
  let characters = json(bytes(sys.inputs.characters))
  [#metadata(characters.filter(character => sizes(character) == box-sizes)) <lacking>]
}
