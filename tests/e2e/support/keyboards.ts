import { setTimeout } from 'node:timers/promises'
import type { Page } from '@playwright/test'

interface Key {
  key: string
  code: string
}

/** Sends keys as the system would, all stamped with one moment, however busy the machine is. */
export async function sendKeys(page: Page, keys: Key[]) {
  const session = await page.context().newCDPSession(page)
  const timestamp = Date.now() / 1000
  for (const { key, code } of keys) {
    // Long enough for the first press to be saved, as it is between a person's two.
    await setTimeout(60)
    const text = key === 'Enter' ? '\r' : [...key].length === 1 ? key : undefined
    await session.send('Input.dispatchKeyEvent', { type: text ? 'keyDown' : 'rawKeyDown', key, code, text, timestamp })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, timestamp })
  }
  await session.detach()
}

export function pressTwice(page: Page, key: string) {
  const code = key.length === 1 ? `Key${key.toUpperCase()}` : key
  return sendKeys(page, [
    { key, code },
    { key, code },
  ])
}

const keysOf = (row: string[], place: string) => (digits: string | number) =>
  [...String(digits)].map((digit) => ({ key: row[digit], code: `${place}${digit}` }))

/** What each keyboard sends for some digits. */
export const KEYBOARDS = {
  'NumLock off': keysOf(
    'Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp'.split(' '),
    'Numpad',
  ),
  French: keysOf([...`à&é"'(-è_ç`], 'Digit'),
  Arabic: keysOf([...'٠١٢٣٤٥٦٧٨٩'], 'Digit'),
}

export const PAD_ENTER = { key: 'Enter', code: 'NumpadEnter' }
