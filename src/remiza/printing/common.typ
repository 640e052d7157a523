// What every game's print.typ can use. It is put in front of that file.
#let data = json(bytes(sys.inputs.data))
#let order = data.order
#let words = data.words
#let sheet = if order.paper == "a4" { (w: 210mm, h: 297mm) } else { (w: 215.9mm, h: 279.4mm) }
#let ink = rgb("#221a14")

#set document(title: data.title)
#set page(width: sheet.w, height: sheet.h, margin: 0mm)
#set text(font: "Barlow", weight: 500, lang: order.language, fill: ink, size: 10pt)
#set par(leading: 0.42em, spacing: 0.6em)

#let display(body, ..style) = text(font: "Alfa Slab One", weight: 400, ..style, body)
#let narrow(body, ..style) = text(stretch: 75%, weight: 600, ..style, body)
#let icon(name, colour, size) = box(image(
  bytes(data.icons.at(name).replace("currentColor", colour.to-hex())),
  format: "svg",
  width: size,
))

// Lets a word that is wider than its box break.
#let breakable(line) = line.replace(regex("\\S{17,}"), word => word.text.clusters().join("\u{200b}"))

// The first of `sizes` at which `make(size)` fits, or else the last.
#let fitted(width, height, sizes, make) = context {
  let fits(size) = measure(block(width: width, make(size))).height <= height
  let size = sizes.find(fits)
  block(width: width, height: height, make(if size == none { sizes.last() } else { size }))
}

#let credit(up: 5mm) = place(
  bottom + center,
  dy: -up,
  box(width: 190mm, text(size: 5pt, fill: luma(90), data.credits)),
)

// Pieces in a grid at the page's centre, with crop marks at the ends of every cut.
#let to-cut(pieces, w, h, columns, rows, mirrored: false, shift: (0mm, 0mm)) = {
  let (left, top) = ((sheet.w - columns * w) / 2, (sheet.h - rows * h) / 2)
  for (index, piece) in pieces.enumerate() {
    let column = calc.rem(index, columns)
    if mirrored { column = columns - 1 - column }
    let at = (left + column * w + shift.at(0), top + calc.quo(index, columns) * h + shift.at(1))
    place(dx: at.at(0), dy: at.at(1), block(width: w, height: h, piece))
  }
  if not mirrored {
    let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3mm, angle: angle, stroke: 0.3pt))
    for column in range(columns + 1) {
      for y in (top - 3.6mm, top + rows * h + 0.6mm) { mark(left + column * w, y, 90deg) }
    }
    for row in range(rows + 1) {
      for x in (left - 3.6mm, left + columns * w + 0.6mm) { mark(x, top + row * h, 0deg) }
    }
    credit(up: calc.max(top - 7mm, 2.4mm))
  }
  pagebreak(weak: true)
}

#let aid-page(body) = page(margin: 14mm, background: credit(up: 7mm), fitted(
  sheet.w - 28mm,
  sheet.h - 30mm,
  (12pt, 11.5pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8pt),
  size => text(size: size, body),
))
