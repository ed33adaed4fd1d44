import { onBeforeUnmount, onMounted } from 'vue'
import { onWindow } from './events'

/** An element, and then each thing that holds it, with where it stood among its siblings. */
type Trail = { element: HTMLElement; index: number }[]

function trailOf(element: HTMLElement): Trail {
  const parent = element.parentElement
  return parent ? [{ element, index: [...parent.children].indexOf(element) }, ...trailOf(parent)] : []
}

const canHaveFocus = (element: HTMLElement) => element.checkVisibility() && !element.matches(':disabled')

/** The element itself, or else what stands in its place. That is never another button, which a second Enter would press. */
function heirOf(trail: Trail): Element | null {
  const depth = trail.findIndex(({ element }) => canHaveFocus(element))
  const [holder, gone] = [trail[depth]?.element, trail[depth - 1]]
  if (!holder || holder.contains(document.querySelector('main'))) return null
  if (!gone) return holder
  const next = holder.children[gone.index] ?? holder.querySelector(':scope > li:last-child')
  return next instanceof HTMLElement && next.tabIndex < 0 && canHaveFocus(next) ? next : holder
}

function rest(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true })
  }
  element.focus({ preventScroll: true })
}

/**
 * Keeps the keyboard's place on the teacher's pages, when a dialog closes or the button that was pressed goes away.
 * On a new page the focus starts on the heading, unless the page takes its keys with no focus at all.
 */
export function useKeptFocus({ startsOnHeading = true } = {}): void {
  const trails = new WeakMap<Element, Trail>()
  let latest: HTMLElement | undefined
  /** Holds the focus only until something better comes, as when a page is still loading. */
  let heir: Element | null = null

  function note(element: unknown) {
    if (!(element instanceof HTMLElement) || element === document.body || element === heir) return
    latest = element
    heir = null
    trails.set(element.closest('[role="dialog"]') ?? document.body, trailOf(element))
  }

  function recover() {
    if (latest && canHaveFocus(latest)) return
    if (![document.body, latest, heir].includes(document.activeElement)) return
    const dialog = [...document.querySelectorAll('[role="dialog"]')].at(-1)
    // A dialog that has only just opened places the focus itself.
    const start = startsOnHeading && !dialog ? document.querySelector('main h1') : null
    const next = heirOf(trails.get(dialog ?? document.body) ?? []) ?? start
    if (!(next instanceof HTMLElement) || next === heir) return
    heir = next.tabIndex < 0 ? next : null
    rest(next)
  }

  const observer = new MutationObserver(recover)
  onWindow('focusin', ({ target }) => note(target))
  onMounted(() => {
    note(document.activeElement)
    recover()
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] })
  })
  onBeforeUnmount(() => observer.disconnect())
}
