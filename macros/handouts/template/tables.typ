// Tables of rules. None can split across pages.
#import "style.typ": *

#let is-figures(cells) = cells.all(cell => cell.contains(regex("^([−+÷<>]?[0-9]|.$)")) and cell.len() < 14)

#let is-crowded(header) = header.len() > 5

// Short columns hug their text and wordy ones share the rest. Rows of figures spread out evenly.
#let column-widths(header, columns) = {
  let longest(lines) = calc.max(..lines.map(line => line.clusters().len()))
  let lengths = columns.map(cells => longest(cells.map(cell => cell.split("\n")).flatten()))
  let is-wordy(length) = length > 15
  if is-crowded(header) and not lengths.slice(1).any(is-wordy) {
    (auto,) + lengths.zip(header).slice(1).map(((length, name)) => (calc.max(length, longest((name,)), 3) + 2) * 1fr)
  } else if lengths.any(is-wordy) {
    lengths.map(length => if is-wordy(length) { (length + 8) * 1fr } else { auto })
  } else {
    lengths.zip(header).map(((length, name)) => (calc.max(length, longest(name.split(" "))) + 2) * 1fr)
  }
}

#let rules-table(item, _) = block(breakable: false, {
  let (header, rows) = item.sheet
  let columns = array.zip(..rows)
  let centred = columns.map(is-figures)
  for (row, column) in item.house_cells { rows.at(row).at(column) += mark("house") }
  let styled((x, cell)) = if x in item.bold_columns { strong(cell) } else { cell }
  let is-list = header.len() == 1
  title(item.sheet.title, origin: item.sheet.origin)
  table(
    columns: column-widths(header, columns),
    align: (x, y) => (if centred.at(x) { center } else { left }) + (if y == 0 { bottom } else { top }),
    stroke: (_, y) => (top: if y == 0 { thick } else if y == 1 and not is-list { thin } else { hairline }),
    ..if is-crowded(header) { (inset: (x: 2pt)) },
    ..if not is-list { (table.header(..header.map(strong)),) },
    ..rows.map(row => row.enumerate().map(styled)).flatten(),
    table.hline(stroke: thin),
  )
  notes(item.notes)
})

#let checklist(item, _) = block(breakable: false, {
  title(item.sheet.title, origin: item.sheet.origin)
  table(
    columns: (0.72em + 4pt, 1fr, 1.9em),
    align: (left, left, right),
    inset: (x: 0pt),
    stroke: (_, y) => (top: if y == 0 { thick } else { hairline }),
    ..item.sheet.rows.map(row => (tick-box, ..row)).flatten(),
  )
})
