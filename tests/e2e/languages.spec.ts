import { LANGUAGE_NAMES } from '../../src/core/languages'
import { EVERY_LANGUAGE, expectLanguage, wordsOf } from './support/languages'
import { expect } from './support/app'
import { openPosition, PairsTable } from './support/pairs-table'
import { pagesOf, savePdf } from './support/pdf'
import { answerTo, logOf, openRoomFor, test } from './support/room'
import { expectAccessible } from './support/screen'

const CHILDREN = EVERY_LANGUAGE.map((language, place) => ({
  language,
  name: ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Flo'][place],
  words: wordsOf(language),
}))
const LAST = CHILDREN.at(-1)

/** As a PDF is read back. */
const plain = (text) => text.normalize('NFKC').replace(/\s+/g, ' ')
const todayIn = (locale) => new Date().toLocaleDateString(locale, { day: 'numeric', month: 'short', year: 'numeric' })

test('a lesson with a child for each language, whose notes go home as one job', async ({ app, newScreen }) => {
  const names = CHILDREN.map(({ name }) => name)
  const { classId, ids, url, code } = await openRoomFor(app, names)
  const { page } = app
  const choose = (label, language) => page.getByLabel(label).selectOption({ label: LANGUAGE_NAMES[language] })
  const saved = async () => (await app.call('languages.list')).students

  await test.step('she sets every home in one step, and then each child', async () => {
    await app.reload(`/desk/${classId}`)
    await app.goTo('Settings', 'Languages')
    await page.getByLabel('Select every child').check()
    await choose('Home language of the selected children', LAST.language)
    await expect.poll(saved).toEqual(Object.fromEntries(ids.map((id) => [id, { home: LAST.language }])))
    for (const { name, language } of CHILDREN) {
      await choose(`Language on the screen of ${name}`, language)
      await choose(`Language for the home of ${name}`, language)
    }
    const own = CHILDREN.map(({ language }, place) => [ids[place], { screen: language, home: language }])
    await expect.poll(saved).toEqual(Object.fromEntries(own))
    await expectAccessible(app)
  })

  await test.step('they share a screen, which speaks to each in turn with no more words to fetch', async () => {
    await app.call('lessons.start', { classId, absentIds: [], facts: ['7x8'] })
    const screen = await newScreen()
    await screen.enter(url, code)
    await screen.sitDown(...names)
    await screen.button(/^Practise/).waitFor()
    await screen.page.route('**/words/*', (route) => route.abort())
    const given = {}
    for (const [place, { name, language, words }] of CHILDREN.entries()) {
      await screen.page.evaluate((hash) => (location.hash = hash), `/practice/${classId}/${ids[place]}`)
      await expectLanguage(screen.page, language)
      await screen.press(words('sitting.start'))
      const box = screen.page.getByRole('status', { name: words('typing.yourAnswer') })
      const type = async (number) => {
        const typedIn = await box.elementHandle()
        await screen.page.keyboard.type(String(number))
        await screen.hands.key('Enter')
        await expect.poll(() => typedIn.evaluate((one) => one.isConnected && one.textContent !== '')).toBe(false)
      }
      const toCopy = screen.page.getByRole('region', { name: words('practice.warmUp') }).locator('.number')
      await toCopy.waitFor()
      while (await toCopy.isVisible()) await type(await toCopy.innerText())
      const question = screen.page.getByRole('region', { name: words('sitting.question'), exact: true })
      given[name] = [answerTo(await question.locator('.question').innerText())]
      await type(given[name][0])
    }
    expect(logOf(app)).toEqual(given)
  })

  await test.step('each note has its own words and dates', async () => {
    await app.goTo('Print')
    await page.getByRole('link', { name: /^Note for home/ }).click()
    await expect(page.locator('.print-panel .sheet').first()).toHaveAttribute('lang', 'en-GB')
    const notes = pagesOf(await savePdf(app, 'notes.pdf'))
    expect(notes).toHaveLength(CHILDREN.length)
    for (const [place, { name, language, words }] of CHILDREN.entries()) {
      // The desk's language was not chosen, so its dates are those of the PC, which is American.
      const date = todayIn(language.startsWith('en') ? 'en-US' : `${language}-US`)
      const expected = [
        name,
        words('homeNote.tick'),
        words('homeNote.steps.ask.title'),
        words('report.printedOn', { date }),
      ]
      for (const text of expected) expect(notes[place]).toContain(plain(text))
    }
  })

  await test.step('a command can put every page in one language', async () => {
    const path = app.folder.file('one.pdf')
    const [{ name }] = await app.call('classes.list')
    expect(
      app.cli('report', '--class', name, '--kind', 'home', '--language', LAST.language, '--out', path).stderr,
    ).toBe('')
    expect(pagesOf(path)).toEqual(names.map(() => expect.stringContaining(plain(LAST.words('homeNote.tick')))))
  })

  await test.step('her own language changes at once, and is kept', async () => {
    await app.goTo('Settings', 'Languages')
    await choose('Your language', LAST.language)
    await expectLanguage(page, LAST.language)
    await expect(app.link(LAST.words('desk.tabs.settings'))).toBeVisible()
    await app.reload()
    await expect(page.getByText(LAST.words('practice.name'), { exact: true })).toBeVisible()
  })
})

test('River Pairs at one PC speaks to whoever has the turn', async ({ app }) => {
  await app.launch()
  await openPosition(app, ['Ada', 'Ben'], {
    hands: [
      ['2x3', '9'],
      ['3x3', '6'],
    ],
    pile: ['5x5', '25'],
  })
  const [{ students }] = await app.call('classes.list')
  await app.call('languages.setForChildren', {
    studentIds: [students[1].id],
    purpose: 'screen',
    language: LAST.language,
  })
  const table = new PairsTable(app)
  await table.openCurtain()
  await expectLanguage(app.page, 'en-GB')
  await table.ask('Ben', '2x3', '6')
  await expect(app.page.getByText(LAST.words('pairs.check.question', { name: 'Ben' }))).toBeVisible()
  await expectLanguage(app.page, LAST.language)
})
