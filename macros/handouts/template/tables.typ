// Tables of rules. None can split across pages.
#import "style.typ": *

#let is-figures(cells) = cells.all(cell => cell.contains(regex("^([−+÷<>]?[0-9]|.$)")) and cell.len() < 14)

// As a browser does it: short cells never wrap, and long ones share what is left.
#let column-widths(header, columns, width) = {
  let widest(lines) = measure(lines.join(linebreak())).width + 2 * cell-padding + 0.5pt
  let (least, most) = array.zip(..header.zip(columns).map(((name, cells)) => {
    let full = widest(cells)
    let short = calc.min(full, (7.5em).to-absolute())
    (calc.max(short, widest(name.split(" ").map(strong))), calc.max(full, widest((strong(name),))))
  }))
  if most.sum() <= width or most == least { return most.map(each => each / 1pt * 1fr) }
  let share = (width - least.sum()) / (most.sum() - least.sum())
  least.zip(most).map(((low, high)) => (low + (high - low) * calc.max(share, 0)) / 1pt * 1fr)
}

#let rules-table(item, width) = block(breakable: false, context {
  let sheet = item.sheet
  let rows = sheet.rows
  for (row, column) in item.house_cells { rows.at(row).at(column) += mark("house") }
  let columns = range(sheet.header.len()).map(x => rows.map(row => row.at(x)))
  let centred = columns.map(is-figures)
  title(sheet.title, origin: sheet.origin)
  table(
    columns: column-widths(sheet.header, columns, width),
    align: (x, y) => (if centred.at(x) { center } else { left }) + (if y == 0 { bottom } else { top }),
    stroke: (_, y) => (top: (thick, thin).at(y, default: hairline), bottom: if y == rows.len() { thin }),
    table.header(..sheet.header.map(strong)),
    ..rows.flatten(),
  )
  notes(item.notes)
})

#let checklist(item, _) = block(breakable: false, {
  title(item.sheet.title, origin: item.sheet.origin)
  table(
    columns: (0.72em + 3pt, 1fr, auto),
    align: (left, left, right),
    inset: (x: 0pt),
    stroke: (_, y) => (top: if y == 0 { thick } else { hairline }),
    ..item.sheet.rows.map(row => (tick-box, ..row)).flatten(),
  )
})
