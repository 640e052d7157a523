// Sim Wiocha on paper. The cards follow the client's Card.tsx and face.css.
#let inks = (
  place: rgb("#3a6b2a"), crowd: rgb("#b03d1e"), person: rgb("#a02a5c"),
  property: rgb("#46525e"), event: rgb("#17697c"), special: rgb("#855c00"),
)
#let shapes = (
  place: "M50 0 104 34H92V96H8V34H-4Z",
  crowd: "M24 22a30 30 0 0 1 52 0 33 33 0 0 1 4 66Q50 102 20 88a33 33 0 0 1 4-66Z",
  person: "M10 97V42a40 40 0 0 1 80 0V97Z",
  property: "M14 8H86L108 52 86 96H14L-8 52Z",
  event: "M50-4 64 12 88 6 88 28 110 38 96 56 104 80 80 82 70 104 50 92 30 104 20 82-4 80 4 56-10 38 12 28 12 6 36 12Z",
  special: "M0 10H100V38a13 13 0 0 0 0 26V94H0V64a13 13 0 0 0 0-26Z",
)
#let (gold, cream, green, rust) = (rgb("#f2b62b"), rgb("#fbf3dd"), rgb("#17332a"), rgb("#a93a16"))
#let (faint, newsprint) = (rgb("#574d42"), rgb("#ece6d6"))
#let orgs = (
  church: (rgb("#6f3fa0"), (top: 50%)), state: (rgb("#b3202a"), (bottom: 50%)), mafia: (rgb("#1b1b1b"), 50%),
)
#let lean = order.save_ink
#let (card-w, card-h, rim) = (63mm, 88mm, 2.5mm)
#let (inner-w, inner-h) = (card-w - 2 * rim, card-h - 2 * rim)
#let on-dark = if lean { ink } else { white }

// Built-in cards all take the first of each. The rest are for a pack's wordy ones.
#let name-sizes = (16pt, 13pt, 11pt, 9pt, 7.2pt, 5.2pt, 4pt, 3pt)
#let headline-sizes = (21pt, ..name-sizes.slice(1))
#let rules-sizes = (10.5pt, 9.5pt, 8.5pt, 7.5pt, 6.5pt, 5.5pt, 4.5pt, 3.6pt, 2.9pt, 2.3pt, 1.8pt)
#let facts-sizes = (7pt, 5.2pt, 3pt, 2pt)

#let badge(size, fill, radius, edge, body) = box(
  width: size, height: size, radius: radius,
  fill: if lean { white } else { fill }, stroke: 0.9pt + if lean { ink } else { edge },
  align(center + horizon, body),
)

#let drawing(view, body, ..size) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view + "'>" + body + "</svg>"),
  format: "svg", ..size,
)

// Sunbeams over two hills.
#let backdrop(height) = drawing("-50 -36 100 60", width: inner-w, height: height, fit: "stretch", {
  for n in range(18) {
    "<path d='M0 0H90V16Z' fill='#fff' opacity='.15' transform='rotate(" + str(n * 20) + ")'/>"
  }
  "<ellipse cx='-30' cy='31' rx='75' ry='23' opacity='.2'/><ellipse cx='35' cy='31' rx='75' ry='27' opacity='.13'/>"
})

#let art(card, height) = block(width: inner-w, height: height, fill: if not lean { inks.at(card.type) }, {
  let (colour, size) = (inks.at(card.type), calc.min(height * 0.86, 31mm))
  let paint = if lean { "fill='#fff'" } else { "fill='" + cream.to-hex() + "'" }
  let outline = "<path d='" + shapes.at(card.type) + "' " + paint + " stroke='#221a14' stroke-width='2' stroke-linejoin='round'/>"
  if not lean { place(backdrop(height)) }
  place(center + horizon, drawing("-15 -15 130 130", outline, width: size * 1.3, height: size * 1.3))
  place(center + horizon, dy: size * 0.04, icon(card.icons.at(0), if lean { colour.lighten(35%) } else { colour }, size * 0.66))
  place(dx: 1.2mm, dy: 1.2mm, badge(10mm, gold, 50%, ink, display(str(card.cost), size: 16pt)))
  if card.org != none {
    place(top + right, dx: -2mm, dy: 1.2mm, badge(8mm, ..orgs.at(card.org), cream, icon(card.icons.at(1), on-dark, 5.6mm)))
  }
  if card.might != none {
    let radius = if card.type == "place" { (top: 1mm, bottom: 50%) } else { 50% }
    place(bottom + right, dx: -1.2mm, dy: -1mm, badge(10mm, ink, radius, cream, display(str(card.might), size: 16pt, fill: on-dark)))
  }
})

#let wording(card, colour, size) = text(size: size, {
  card.rules.split(". ").map(sentence => {
    let lead = sentence.find(regex("^[^:]{1,50}:"))
    if lead == none { breakable(sentence) } else {
      narrow(breakable(lead), fill: colour) + breakable(sentence.slice(lead.len()))
    }
  }).join(". ")
  v(0.6em)
  v(1fr)
  text(size: 0.8em, style: "italic", fill: faint, breakable(card.flavour))
})

#let title(name, width, height, sizes, ..style) = fit(width, height, sizes, size => {
  set par(leading: 0.2em)
  align(horizon, narrow(breakable(name), size: size, ..style))
})

// The picture gets the room that the words leave, within limits.
#let share(room, least, most, width, words) = {
  let needed = measure(block(width: width, words)).height + 1mm
  calc.max(least, calc.min(most, room - needed))
}

#let label-card(card) = {
  let (colour, width) = (inks.at(card.type), inner-w - 5mm)
  let (name-h, foot-h, gaps) = (10.5mm, 5mm, 4mm)
  let room = inner-h - name-h - foot-h - gaps
  let words = size => align(center, wording(card, colour, size))
  let art-h = share(room, 21mm, 38mm, width, words(rules-sizes.first()))
  let band(height, fill, body) = block(
    width: 100%, height: height, inset: (x: 2.5mm),
    fill: if not lean { fill }, stroke: if lean { (y: 0.6pt + colour) }, align(horizon, body),
  )
  block(width: inner-w, height: inner-h, radius: 3mm, clip: true, fill: if not lean { cream }, stroke: 1.2pt + if lean { colour } else { ink }, {
    place(art(card, art-h))
    place(dy: art-h, band(name-h, ink, align(center, title(card.name, width, name-h - 0.5mm, name-sizes, fill: on-dark))))
    place(dx: 2.5mm, dy: art-h + name-h + 2.2mm, fit(width, room - art-h, rules-sizes, words))
    place(bottom, band(foot-h, colour, {
      let kind = narrow(upper(card.kind), size: 8pt, fill: on-dark, tracking: 0.04em)
      let facts = size => align(right + horizon, narrow(card.facts, size: size, fill: on-dark))
      grid(columns: 2, align: horizon, kind, fit(width - measure(kind).width, 4.6mm, facts-sizes, facts))
    }))
  })
}

#let cutting(card) = {
  let (width, room) = (inner-w - 5mm, 47.5mm)
  let words = size => wording(card, ink, size)
  let photo-h = share(room, 10mm, 27mm, width, words(rules-sizes.first()))
  let screen = tiling(size: (1mm, 1mm), circle(radius: 0.2mm, fill: luma(150)))
  block(width: inner-w, height: inner-h, inset: 2.5mm, fill: if not lean { newsprint }, stroke: (thickness: 0.5pt, dash: "dashed"), {
    place(top + center, display(data.masthead, size: 12pt, fill: rust))
    for (y, thickness) in ((4.4mm, 1.2pt), (5.2mm, 0.4pt)) { place(dy: y, line(length: 100%, stroke: thickness)) }
    place(dy: 6mm, title(upper(card.name), width, 19mm, headline-sizes))
    place(dy: 25.5mm, block(width: width, height: photo-h, stroke: 0.4pt, fill: if not lean { screen }, {
      align(center + horizon, icon(card.icons.at(0), if lean { luma(110) } else { ink }, photo-h * 0.86))
    }))
    place(dy: 27.5mm + photo-h, fit(width, room - photo-h, rules-sizes, words))
    place(bottom + right, dy: 0.5mm, narrow(upper(card.kind), size: 8pt, fill: faint, tracking: 0.04em))
  })
}

#let front(card) = block(
  width: 100%, height: 100%, inset: rim, stroke: 0.15pt + luma(170),
  if card.type == "news" { cutting(card) } else { label-card(card) },
)

// Its colour runs past the cut, so that a slightly shifted back still looks whole.
#let back = {
  if not lean { place(dx: -1.5mm, dy: -1.5mm, rect(width: card-w + 3mm, height: card-h + 3mm, fill: green)) }
  let colour = if lean { luma(110) } else { gold }
  place(center + horizon, rect(width: 51mm, height: 76mm, radius: 3mm, stroke: 1pt + colour))
  place(center + horizon, stack(spacing: 4mm, icon("barn", colour, 26mm), display(data.title, size: 19pt, fill: colour)))
}

#context {
  let fronts = data.cards.pairs().map(((key, card)) => (key, front(card))).to-dict()
  for keys in data.copies.chunks(9) {
    to-cut(keys.map(key => fronts.at(key)), card-w, card-h, 3, 3)
    if order.backs {
      let shift = (order.offset_x * 1mm, order.offset_y * 1mm)
      to-cut(keys.map(key => back), card-w, card-h, 3, 3, mirrored: true, shift: shift)
    }
  }
}

#let track(label, cells, tint) = grid(
  columns: (24mm, ..cells.map(cell => 1fr)), rows: 12mm, align: center + horizon,
  stroke: (x, y) => if x > 0 { 0.5pt }, fill: (x, y) => if x > 0 and not lean { tint },
  grid.cell(align: left + horizon, narrow(label, size: 13pt)), ..cells,
)
#let numbers(step) = range(10).map(n => display(str(n * step), size: 14pt))
#let tracker = block(width: 100%, height: 100%, inset: 4mm, stroke: 0.15pt + luma(170), {
  let limits = ("7", "7", "6", "5", "4").map(cards => words.hand + " " + cards) + (words.out,)
  let anger = limits.enumerate().map(((n, note)) => [#display(str(n), size: 14pt) #h(1mm) #narrow(note)])
  stack(
    spacing: 1.6mm,
    text(size: 8pt, words.tracker),
    track(words.jabol, numbers(1), cream), track(words.jabol + " ×10", numbers(10), cream),
    track(words.debt, numbers(1), luma(235)), track(words.anger, anger, rust.lighten(80%)),
  )
})

// Printed on both sides, a sheet of extras must have nothing behind it.
#let blank-back() = if order.backs { page([]) }
#if order.extras {
  for some in range(order.players).chunks(4) {
    to-cut(some.map(n => tracker), 189mm, 66mm, 1, 4)
    blank-back()
  }
  aid-page({
    display(data.title, size: 2.2em, fill: rust)
    for (title, lines) in data.aid {
      block(above: 1.1em, below: 0.55em, display(title, size: 1.15em, fill: rust))
      lines.split("\n").map(par).join()
    }
  })
}
