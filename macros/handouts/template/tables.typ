// Tables of rules. None can split across pages.
#import "style.typ": *

#let rules-table(item, _) = block(breakable: false, {
  let (header, rows, columns) = item.sheet
  let styled((x, cell)) = {
    let (first, ..rest) = cell.split("\n")
    (if x in item.bold_columns or rest != () { strong(first) } else { first }, ..rest).join(linebreak())
  }
  let is-list = header.len() == 1
  title(item.sheet.title, origin: item.sheet.origin, mark: item.sheet.mark)
  table(
    columns: columns.map(column => if column.share == 0 { auto } else { column.share * 1fr }),
    align: (x, y) => (if columns.at(x).centred { center } else { left }) + (if y == 0 { bottom } else { top }),
    stroke: (_, y) => (top: if y == 0 { thick } else if y == 1 and not is-list { thin } else { hairline }),
    ..if item.sheet.crowded { (inset: (x: 2pt)) },
    ..if not is-list { (table.header(..header.map(strong)),) },
    ..rows.map(row => row.enumerate().map(styled)).flatten(),
    table.hline(stroke: thin),
  )
  notes(item.notes)
})

#let checklist(item, _) = block(breakable: false, {
  title(item.sheet.title, origin: item.sheet.origin, mark: item.sheet.mark)
  table(
    columns: (0.72em + 4pt, 1fr, 1.9em),
    align: (left, left, right),
    inset: (x: 0pt),
    stroke: (_, y) => (top: if y == 0 { thick } else { hairline }),
    ..item.sheet.rows.map(row => (tick-box, ..row)).flatten(),
  )
})
