use: [_shared/cell_kinds, _shared/biases]
given:
  cell: row(cells)
  counted: cell
