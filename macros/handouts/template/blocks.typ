// Draws the blocks of rules/paper/blocks.py, and arranges them in stacks and columns.
#import "style.typ": *
#import "forms.typ": blanks, boxes, form, lines, tally
#import "tables.typ": checklist, rules-table

#let prose(item, _) = block(breakable: false, {
  title(item.title)
  line(length: 100%, stroke: thick)
  notes(item.notes)
})

#let contents(item, _) = context {
  let entries = query(heading.where(level: 1)).slice(1).zip(item.summaries)
  title("Contents")
  table(
    columns: (auto, 1fr, auto),
    align: (left, left, right),
    stroke: (_, y) => (top: if y == 0 { thick } else { hairline }),
    ..entries
      .map(((entry, summary)) => (
        link(entry.location(), strong(entry.body)),
        summary,
        link(entry.location(), str(entry.location().page())),
      ))
      .flatten(),
    table.hline(stroke: thin),
  )
}

#let cards(item, width) = block(height: 1fr, grid(
  columns: (1fr, 1fr),
  rows: (1fr,) * calc.ceil(item.cards.len() / 2),
  stroke: dashed,
  inset: (x: 12pt, y: 11pt),
  ..item.cards.map(card => {
    set text(size: 10.5pt)
    text(size: 21pt, weight: "semibold", card.title)
    v(6pt)
    line(length: 100%, stroke: thick)
    v(8pt)
    text(size: 13pt, card.text)
    v(2pt)
    notes(card.notes)
    v(1fr)
    blanks(card.blanks, width)
    v(8pt)
    set text(size: least-size)
    emph(card.credit)
    if card.notes.any(note => note.origin == "house") [#h(1fr) ◆ Mettle’s house ruling]
  }),
))

// Columns end level: ruled lines take up the slack where there are any, and otherwise the gaps do, within reason.
#let columns(item, width, stacked) = context {
  let shares = if item.shares == () { item.stacks.map(_ => 1) } else { item.shares }
  let widths = shares.map(share => (width - gutter * (shares.len() - 1)) * share / shares.sum())
  let heights = item.stacks.zip(widths).map(((items, width)) => measure(stacked(items, width), width: width).height)
  let height = calc.max(..heights)
  let column((items, width, own)) = {
    let slack = if items.last().kind == "Lines" { 0pt } else { (height - own) / calc.max(items.len() - 1, 1) }
    block(height: height, stacked(items, width, extra: calc.min(slack, 14pt)))
  }
  block(breakable: false, grid(columns: widths, column-gutter: gutter, ..item.stacks.zip(widths, heights).map(column)))
}

#let stacked(items, width, extra: 0pt) = {
  let draw = (
    Blanks: blanks,
    Boxes: boxes,
    Cards: cards,
    Checklist: checklist,
    Columns: (item, width) => columns(item, width, stacked),
    Contents: contents,
    Form: form,
    Lines: lines,
    Prose: prose,
    Table: rules-table,
    Tally: tally,
  )
  items.map(item => draw.at(item.kind)(item, width)).join(v(gap + extra))
}
