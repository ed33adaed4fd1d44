const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
}

/** For a table's body whose cells hold buttons that Tab passes over: the arrow keys move between them. */
export function moveAmongCells(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td, th')
  const row = cell?.closest('tr')
  if (!step || !cell || !row) return
  const [down, across] = step
  const nextRow = (row.parentElement as HTMLTableSectionElement).rows[row.sectionRowIndex + down]
  nextRow?.cells[cell.cellIndex + across]?.querySelector<HTMLElement>('button, a')?.focus()
  event.preventDefault()
}
