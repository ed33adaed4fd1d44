import { keyOf } from '../../core/keys'
import { isInTextField, onWindow, openDialog } from './events'

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

export function centreOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect()
  return { x: left + width / 2, y: top + height / 2 }
}

function moveFocus(event: KeyboardEvent): void {
  const direction = DIRECTIONS[keyOf(event)]
  if (!direction || isInTextField(event)) return
  const [dx, dy] = direction
  const from = centreOf(document.activeElement ?? document.body)
  const buttons = (openDialog() ?? document).querySelectorAll<HTMLElement>('button:enabled:not([tabindex="-1"])')

  const [nearest] = [...buttons]
    .map((button) => {
      const { x, y } = centreOf(button)
      const ahead = (x - from.x) * dx + (y - from.y) * dy
      const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx)
      return { button, ahead, distance: ahead + aside * 3 }
    })
    // A raised card is still in its row, not ahead of it.
    .filter(({ ahead }) => ahead > 24)
    .sort((one, other) => one.distance - other.distance)
  nearest?.button.focus()
  event.preventDefault()
}

/** Arrow keys move the focus to the nearest button in their direction. */
export function useArrowKeys(): void {
  onWindow('keydown', moveFocus)
}
