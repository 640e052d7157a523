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
#let breakable(line) = line.replace(
  regex("\\S{17,}"),
  word => word.text.clusters().chunks(4).map(array.join).join("\u{200b}"),
)

// The first of `sizes` at which `make(size)` fits, or else the last. It needs a context, and
// takes the caller's, so that a piece is measured once however often it is printed.
#let fit(width, height, sizes, make) = {
  let fits(size) = measure(block(width: width, make(size))).height <= height
  // Nearly everything takes the first size. The rest are searched by halves, as measuring is slow.
  let (low, high) = if fits(sizes.first()) { (0, 0) } else { (1, sizes.len() - 1) }
  while low < high {
    let middle = calc.quo(low + high, 2)
    if fits(sizes.at(middle)) { high = middle } else { low = middle + 1 }
  }
  block(width: width, height: height, make(sizes.at(high)))
}
#let fitted(..how) = context fit(..how)

#let margin = 6mm // which many printers cannot reach
#let small-print = box(width: 190mm, align(center, text(size: 5pt, fill: luma(90), data.credits)))
#let credit(up) = place(bottom + center, dy: -up, small-print)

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
    let mark(x, y, angle, length) = place(dx: x, dy: y, line(length: length, angle: angle, stroke: 0.3pt))
    let (gap, long) = (0.5mm, 3mm)
    let tall = calc.min(long, top - margin - gap)
    for column in range(columns + 1) {
      for y in (top - gap - tall, top + rows * h + gap) { mark(left + column * w, y, 90deg, tall) }
    }
    for row in range(rows + 1) {
      for x in (left - gap - long, left + columns * w + gap) { mark(x, top + row * h, 0deg, long) }
    }
    // Letter is shorter and wider than A4, so there the small print runs up the side.
    if order.paper == "a4" { credit(calc.max(top - 8mm, margin + 0.5mm)) } else {
      place(right + horizon, dx: -margin - 0.5mm, rotate(-90deg, reflow: true, small-print))
    }
  }
  pagebreak(weak: true)
}

#let aid-page(body) = page(margin: 14mm, background: credit(7mm), fitted(
  sheet.w - 28mm,
  sheet.h - 30mm,
  (12pt, 11.5pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8pt),
  size => text(size: size, body),
))
