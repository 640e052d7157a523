// Sim Wiocha on paper. The cards follow the client's cards.css.
#let inks = (
  place: rgb("#33622f"), crowd: rgb("#a23c17"), person: rgb("#683a82"),
  property: rgb("#46525e"), event: rgb("#1d5a8c"), special: rgb("#7d5800"), news: rgb("#2b2b2b"),
)
#let (gold, cream, green, rust) = (rgb("#f2b62b"), rgb("#f5ecd5"), rgb("#17332a"), rgb("#a93a16"))
#let org-inks = (church: gold, state: rgb("#b3202a"), mafia: rgb("#111111"))
#let lean = order.save_ink
#let (card-w, card-h, rim) = (63mm, 88mm, 3.5mm)
#let inner = card-w - 2 * rim

#let disc(size, fill, body) = box(
  width: size, height: size, radius: 50%,
  fill: if lean { white } else { fill },
  stroke: if lean { 0.6pt + ink } else { 0.6pt + cream },
  align(center + horizon, body),
)

#let art(card, height) = {
  let colour = inks.at(card.type)
  let dots = tiling(size: (2.4mm, 2.4mm), place(dx: 0.8mm, dy: 0.8mm, circle(radius: 0.35mm, fill: colour.lighten(18%))))
  block(width: inner, height: height, radius: 1.8mm, fill: if not lean { colour }, stroke: if lean { 0.8pt + colour }, {
    // Over a solid ground, since some viewers show the seams between tiles.
    if not lean { place(rect(width: 100%, height: 100%, radius: 1.8mm, fill: dots)) }
    place(center + horizon, icon(card.icons.at(0), if lean { colour.lighten(35%) } else { cream }, height * 0.84))
    if card.org != none {
      let sign = if lean or card.org == "church" { ink } else { white }
      place(dx: 1mm, dy: 1mm, disc(8mm, org-inks.at(card.org), icon(card.icons.at(2), sign, 5.6mm)))
    }
    if card.power != none {
      place(bottom + right, dx: -1mm, dy: -1mm, box(
        inset: (x: 2mm, y: 1.5mm), radius: 3mm,
        fill: if lean { white } else { ink }, stroke: if lean { 0.6pt },
        narrow(card.power, size: 14pt, fill: if lean { ink } else { white }),
      ))
    }
  })
}

#let front(card) = block(width: 100%, height: 100%, inset: rim, fill: if not lean { cream }, stroke: 0.15pt + luma(170), {
  let colour = inks.at(card.type)
  let length = card.rules.len() + card.flavour.len() / 2
  let art-h = if length > 420 { 11mm } else if length > 170 { 19mm } else { 27mm }
  let name = fitted(inner - 12mm, 11mm, (17pt, 15pt, 13pt, 11pt, 9pt, 7pt, 5pt, 4pt), size => {
    set par(leading: 0.25em)
    align(horizon, narrow(breakable(card.name), size: size))
  })
  let sizes = (11.5pt, 10.5pt, 9.5pt, 8.5pt, 7.5pt, 6.5pt, 5.5pt, 4.5pt, 3.6pt, 2.9pt, 2.3pt, 1.8pt)
  let body = fitted(inner, card-h - 2 * rim - art-h - 23mm, sizes, size => text(size: size, {
    breakable(card.rules)
    v(0.5em)
    v(1fr)
    text(size: 0.8em, style: "italic", fill: rgb("#574d42"), breakable(card.flavour))
  }))
  let corner = if card.cost == none { icon(card.icons.at(1), ink, 7mm) } else { display(str(card.cost), size: 16pt) }
  place(dy: 0.5mm, disc(10mm, gold, corner))
  place(dx: 12mm, name)
  place(dy: 12mm, art(card, art-h))
  place(dy: 13.4mm + art-h, {
    box(baseline: 0.5mm, icon(card.icons.at(1), colour, 3.6mm))
    h(1mm)
    narrow(upper(card.kind), size: 10.5pt, fill: colour, tracking: 0.03em)
  })
  place(dy: 19mm + art-h, body)
  place(bottom, fitted(inner, 2.4mm, (7pt, 5pt, 3pt, 2pt), size => align(right + bottom, narrow(card.facts, size: size, fill: colour))))
})

// Its colour runs past the cut, so that a slightly shifted back still looks whole.
#let back = {
  if not lean { place(dx: -2mm, dy: -2mm, rect(width: card-w + 4mm, height: card-h + 4mm, fill: green)) }
  let colour = if lean { luma(110) } else { gold }
  place(center + horizon, rect(width: 51mm, height: 76mm, radius: 3mm, stroke: 1pt + colour))
  place(center + horizon, stack(spacing: 4mm, icon("barn", colour, 26mm), display(data.title, size: 19pt, fill: colour)))
}

#let fronts = data.cards.pairs().map(((key, card)) => (key, front(card))).to-dict()
#for keys in data.copies.chunks(9) {
  to-cut(keys.map(key => fronts.at(key)), card-w, card-h, 3, 3)
  if order.backs {
    let shift = (order.offset_x * 1mm, order.offset_y * 1mm)
    to-cut(keys.map(key => back), card-w, card-h, 3, 3, mirrored: true, shift: shift)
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
