// Places to write.
#import "style.typ": *

#let widths(shares) = shares.values().map(share => share * 1fr)

#let blanks(item, _) = grid(
  columns: widths(item.shares),
  column-gutter: 8pt,
  inset: (top: 7pt),
  ..item.shares.keys().map(label => [#label #box(width: 1fr, outset: (bottom: 2pt), stroke: (bottom: dotted))]),
)

#let boxes(item, _) = block[
  #if item.label != "" [#strong(item.label) #h(0.4em) ]#item.captions.map(caption => box[#tick-box #caption]).join(h(1em))
]

#let tally(item, _) = grid(
  columns: (3.4em,) + (1fr,) * item.size,
  rows: 17pt,
  align: center + horizon,
  stroke: (x, _) => if x > 0 { thin },
  grid.cell(align: left + horizon, item.label),
  ..range(item.size).map(index => text(size: least-size, str(index + 1))),
)

#let form(item, _) = block(breakable: false, {
  title(item.title)
  table(
    columns: widths(item.shares),
    rows: (auto, writing-height),
    align: (x, y) => (if x == 0 { left } else { center }) + (if y == 0 { bottom } else { horizon }),
    stroke: (x, y) => (top: if y == 0 { thick } else { thin }, bottom: thin, left: if x > 0 { thin }),
    table.header(..item.shares.keys().map(strong)),
    ..item.rows.map(first => (first,) + ("",) * (item.shares.len() - 1)).flatten(),
  )
})

#let lines(item, _) = {
  let ruled(count) = for _ in range(count) { block(width: 100%, height: writing-height, stroke: (bottom: dotted)) }
  title(item.title)
  v(-0.5em)
  ruled(item.least)
  block(height: 1fr, layout(room => if room.height.pt() < float.inf { ruled(int(room.height / writing-height)) }))
}
