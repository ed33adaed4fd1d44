import { openDialog } from '../../ui/events'

/**
 * What a child's screen tells them, for a voice to read. A part that is marked `data-aloud` gives its headings and
 * paragraphs, but for those in `data-unspoken`. A card gives its exact words, in `data-spoken`.
 */
export function linesOnScreen(): string[] {
  const dialog = openDialog()
  const card = (dialog ?? document).querySelector<HTMLElement>('[data-spoken]')?.dataset.spoken
  const parts = dialog
    ? [dialog].filter((one) => one.matches('[data-aloud]'))
    : document.querySelectorAll('[data-aloud]')
  const lines = [...parts]
    .flatMap((part) => [part, ...part.querySelectorAll('*')])
    .filter((one): one is HTMLElement => one.matches(card ? '[role="alert"]' : 'h1, h2, p'))
    .filter((one) => one.offsetHeight > 0 && !one.closest('[data-unspoken], .for-screen-readers'))
    .map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim())
  return [...new Set([card ?? '', ...lines])].filter(Boolean)
}

/** A heading has no full stop, and a voice would run on into the next line. */
export const asOneText = (lines: readonly string[]) => lines.map((line) => line.replace(/([^.!?…])$/, '$1.')).join(' ')
