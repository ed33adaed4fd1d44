import { basename, join } from 'node:path'
import type { Page } from '@playwright/test'
import { messagesOf, translatedFolders } from '../../../scripts/messages/files'
import { expect, test, type App } from './app'

export const EVERY_LANGUAGE = ['en-GB', ...translatedFolders()]

/** Gives a language's message by its key, in its first form, with the values filled in. */
export function wordsOf(language: string) {
  const texts = new Map([...messagesOf('en'), ...messagesOf(language)].map(({ key, text }) => [key, text]))
  return (key: string, values = {}) =>
    texts
      .get(key)
      .split(' | ')[0]
      .replace(/\{(\w+)\}/g, (_, name) => values[name])
}

const lengthOf = (language) => messagesOf(language).reduce((sum, { text }) => sum + text.length, 0)

/** `TABLEBROOK_FIT_LANGUAGE` names a language. Without it, it is the one with the most letters. */
function fitLanguage() {
  const [longest] = translatedFolders().sort((one, other) => lengthOf(other) - lengthOf(one))
  return process.env.TABLEBROOK_FIT_LANGUAGE ?? longest
}
const FIT_LANGUAGE = fitLanguage()

export const expectLanguage = (page: Page, language: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', language)

let pictureCount = 0

/** `TABLEBROOK_PICTURES` names a folder, for looking through the screens in that language. */
async function keepPicture(page: Page) {
  const name = `${basename(test.info().file, '.spec.ts')}-${process.pid}-${(pictureCount += 1)}.png`
  if (process.env.TABLEBROOK_PICTURES) await page.screenshot({ path: join(process.env.TABLEBROOK_PICTURES, name) })
}

/**
 * Runs a check of fit with the page in the language under test, and puts it back, so that a journey goes on in English.
 * A locked desk, a child with a language of their own, or a browser that has yet to join, is checked as it stands.
 */
export async function inFitLanguage(app: App | undefined, page: Page, check: () => Promise<void>) {
  if (FIT_LANGUAGE === 'en-GB' || !app) return check()
  const { desk, students } = await app.call('languages.list')
  const { isLocked } = await app.call('lock.status')
  const isOutside = await page.getByLabel('Type the code on the board').isVisible()
  if (isOutside || isLocked || desk || Object.keys(students).length > 0) return check()
  await app.call('languages.setForDesk', { language: FIT_LANGUAGE })
  await expectLanguage(page, FIT_LANGUAGE)
  await check()
  await keepPicture(page)
  await app.call('languages.setForDesk', { language: null })
  await expectLanguage(page, 'en-GB')
}
