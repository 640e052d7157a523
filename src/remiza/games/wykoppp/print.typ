// Wykoppp! on paper, in the colours of the client's wykoppp.css.
#let (blue, orange) = (rgb("#2a628f"), rgb("#b8420c"))
#let lean = order.save_ink
#let edge = 0.15pt + luma(170)
#let tint(colour) = if not lean { colour.lighten(88%) }

#let area(title, colour, height) = rect(
  width: 100%, height: height, radius: 2mm, inset: 3mm, stroke: 1pt + colour, fill: tint(colour),
  narrow(title, size: 13pt, fill: colour),
)
#let followers(step) = range(10).map(n => display(str(n * step), size: 13pt))
#let board = block(width: 100%, height: 100%, inset: 5mm, stroke: edge, stack(
  spacing: 2.5mm,
  grid(
    columns: (auto, 1fr), align: bottom, column-gutter: 8mm,
    display(lower(data.title), size: 20pt, fill: blue),
    [#narrow(words.name, size: 13pt) #box(width: 1fr, line(length: 100%, stroke: 0.5pt))],
  ),
  grid(columns: (1fr, 2fr), column-gutter: 2.5mm, area(words.front, orange, 84mm), area(words.queue, blue, 84mm)),
  grid(
    columns: (30mm, ..(1fr,) * 10), rows: 11mm, align: center + horizon,
    stroke: (x, y) => if x > 0 { 0.5pt },
    grid.cell(rowspan: 2, align: left + horizon, narrow(words.followers, size: 13pt)),
    ..followers(1), ..followers(10),
  ),
))
#for some in range(order.players).chunks(2) { to-cut(some.map(n => board), 189mm, 130mm, 1, 2) }

#let find(headline) = block(width: 100%, height: 100%, inset: 2.5mm, stroke: edge, fill: tint(blue), grid(
  columns: (8mm, 1fr), align: horizon,
  icon("spade", blue, 6.5mm),
  fitted(34mm, 16mm, (11pt, 10pt, 9pt, 8pt), size => align(horizon, narrow(headline, size: size))),
))
#for some in data.headlines.chunks(48) { to-cut(some.map(find), 47mm, 21mm, 4, 12) }

#let token(colour, body) = block(width: 100%, height: 100%, stroke: edge, fill: tint(colour), align(center + horizon, body))
#let vote(sign, colour) = token(colour, display(sign, size: 15pt, fill: colour))
#let one-players = (
  (vote("+1", rgb("#2d6514")),) * 14 + (vote("−1", rgb("#c0392b")),) * 10
    + (token(orange, icon("chat-bubble", orange, 8mm)),) * 22
    + (token(blue, circle(radius: 3mm, fill: blue)),) * 2
)
#for some in (one-players * order.players).chunks(192) { to-cut(some, 15.5mm, 15.5mm, 12, 16) }

#let rules-table(title, rows) = {
  block(above: 1.3em, below: 0.5em, display(title, size: 1.3em, fill: blue))
  table(columns: (auto, 1fr), inset: (x: 0.5em, y: 0.55em), stroke: (x: none, y: 0.4pt + luma(170)), ..rows.flatten())
}
#if order.extras {
  aid-page({
    display(lower(data.title), size: 2.2em, fill: blue)
    let moods = data.moods.enumerate(start: 1).map(((roll, (name, effect))) => (
      [#display(str(roll), fill: orange) #h(0.4em) #narrow(name, size: 1.15em)], effect,
    ))
    rules-table(words.moods, moods)
    rules-table(words.actions, data.actions.map(((name, effect)) => (narrow(name, size: 1.15em), effect)))
    for part in ("score", "house") {
      block(above: 1.3em, below: 0.6em, display(words.at(part), size: 1.3em, fill: blue))
      words.at(part + "-text")
    }
  })
}
