import { expect, test as base } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { EVERY_LANGUAGE, wordsOf } from './support/languages'
import { skipUnless } from './support/needs'
import { makeClass, openPosition, PairsTable } from './support/pairs-table'
import { expectAccessible } from './support/screen'
import { Sitting } from './support/sitting'
import { hasSpeech, startSpeech } from './support/speech'

const test = base.extend({
  async speech({ app }, use) {
    skipUnless(hasSpeech(), 'Speech Dispatcher with eSpeak NG')
    const speech = await startSpeech()
    app.services.SPEECHD_ADDRESS = speech.address
    await use(speech)
    await app.close()
    await speech.stop()
  },
})

test('with no voice the desk says how to get one, and children see no button for it', async ({ app }) => {
  skipUnless(process.platform === 'linux', 'Linux, where the voices can be hidden')
  const page = await app.launch()
  const { classId, ids } = await makeClass(app, ['Ada'])
  await app.reload(`/desk/${classId}/languages`)
  await expect(page.getByRole('region', { name: 'Reading aloud' })).toContainText(
    /no voice for English \(UK\).*install speech-dispatcher/,
  )
  await app.reload(`/practice/${classId}/${ids[0]}`)
  await app.button('Start').waitFor()
  await expect(app.button('Read it to me')).toBeHidden()
})

test('a real speech engine reads cards, instructions and corrections, in each child’s language', async ({
  app,
  speech,
}) => {
  const page = await app.launch()
  const hands = [
    ['2x3', '9'],
    ['3x3', '6'],
  ]
  await openPosition(app, ['Ada', 'Ben'], { hands, pile: ['5x5', '25'] })
  const gamePage = new URL(page.url()).hash.slice(1)
  const [{ id: classId, students }] = await app.call('classes.list')
  const [ada, ben] = students.map(({ id }) => id)
  const hear = (words) => expect.poll(() => speech.asked().at(-1)).toMatch(words)
  const goTo = (route) => page.evaluate((hash) => (location.hash = hash), route)
  const child = new Sitting(app)
  const press = (name) => child.hands.press(app.button(name))
  const type = async (number) => (await page.keyboard.type(String(number)), child.hands.key('Enter'))

  await test.step('the desk finds the voice, which makes sound', async () => {
    await goTo(`/desk/${classId}/languages`)
    await app.button('Try it').click()
    await hear('7, 14, 21, 28')
    await expect.poll(speech.hasMadeSound).toBe(true)
    await expectAccessible(app)
  })

  await test.step('any child can press for an instruction, and hears a correction', async () => {
    await app.call('sittings.saveTyping', { studentId: ada, typing: { firstKeyMs: 900, totalMs: 1500 } })
    await goTo(`/check/${classId}/${ada}`)
    await press('Read it to me')
    await hear(/^Tables check\. Type each answer/)
    await goTo(`/practice/${classId}/${ada}`)
    await press('Start')
    const { answer } = await child.read()
    await expectToFitEveryChild(app)
    await type(answer + 1)
    await hear(new RegExp(`times \\d+ is ${answer}\\. Now you type it\\.$`))
  })

  await test.step('a child who has Read aloud hears a game with no press, but not her hand', async () => {
    await goTo('/')
    await app.call('comfort.set', { studentId: ada, name: 'readAloud', isOn: true })
    await app.reload(gamePage)
    await hear(/Ada.*Everyone else, look away/)
    const table = new PairsTable(app)
    const before = speech.asked().length
    await table.openCurtain()
    await expect.poll(() => speech.asked().length).toBeGreaterThan(before)
    expect(speech.asked().slice(before).join()).not.toMatch(/\d/)
    await expectToFitEveryChild(app)
    await press('How to play')
    await hear(/^How to play\. .*pair/)
    await page.keyboard.press('Escape')
  })

  for (const language of EVERY_LANGUAGE)
    await test.step(`Ben hears ${language}`, async () => {
      await goTo('/')
      await app.call('languages.setForChildren', { studentIds: [ben], purpose: 'screen', language })
      await goTo(`/check/${classId}/${ben}`)
      await press(wordsOf(language)('voice.readToMe'))
      await hear(wordsOf(language)('check.practiceFirst'))
      await expect.poll(speech.lastLanguage).toMatch(new RegExp(`^${language.toLowerCase()}`))
    })
})
