import type { Directive } from 'vue'

const CONTROLS = 'button, a'

const controlsOf = (table: Element) => [...table.querySelectorAll<HTMLElement>(CONTROLS)]

function setTabStop(table: Element, wanted?: HTMLElement): void {
  const controls = controlsOf(table)
  const stop = wanted ?? table.querySelector('[tabindex="0"]') ?? controls[0]
  for (const control of controls) control.tabIndex = control === stop ? 0 : -1
}

/** Left and right go in reading order, so that a square which stands alone in its row and column is reached too. */
function moveAmongCells(table: Element, event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key]
  if (!step) return
  const from = event.target as HTMLElement
  const columnOf = (control: Element) => control.closest<HTMLTableCellElement>('td, th')?.cellIndex
  const isAcross = event.key === 'ArrowLeft' || event.key === 'ArrowRight'
  const line = controlsOf(table).filter((control) => isAcross || columnOf(control) === columnOf(from))
  line[line.indexOf(from) + step]?.focus()
  event.preventDefault()
  event.stopPropagation()
}

/** Makes a table of buttons one stop for Tab. The arrow keys move among its squares. */
export const vGridFocus: Directive<HTMLElement> = {
  mounted(table) {
    table.addEventListener('keydown', (event) => moveAmongCells(table, event))
    table.addEventListener('focusin', ({ target }) => setTabStop(table, target as HTMLElement))
    setTabStop(table)
  },
  updated: (table) => setTabStop(table),
}
