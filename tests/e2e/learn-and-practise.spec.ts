import { PRESETS } from '../../src/core/facts/fact-set'
import { expect, test } from './support/app'
import { expectToFitEveryChild } from './support/comfort'
import { onHeldClock } from './support/pace'
import { makeClass, openPosition, PairsTable } from './support/pairs-table'
import { expectAccessible } from './support/screen'
import { Sitting } from './support/sitting'

const KINDS = ['hedgehog', 'heron', 'swan', 'caterpillar', 'flamingo', 'snake', 'snail', 'kingfisher', 'owl', 'tadpole']

async function openClass(app, learning = {}, deck = PRESETS.upTo5) {
  await app.launch()
  const made = await makeClass(app, ['Ada', 'Ben'], 'Otters', deck)
  const [otters] = await app.call('classes.list')
  await app.call('classes.setLearning', {
    classId: made.classId,
    learning: { ...otters.learning, practiceMinutes: 2, ...learning },
  })
  await app.reload()
  await app.fixLuck(0.4)
  return { ...made, child: new Sitting(app), page: app.page }
}

async function openStudent(app, child, name) {
  for (const button of ['Home', 'Teacher’s desk']) await child.press(button)
  await app.link(name).click()
  await expect(app.page.getByRole('heading', { name })).toBeVisible()
}

const lifeOf = async (page) => parseInt(await page.getByText('things live on your river').textContent())

test('a new child meets the animals, is placed, practises on two days, and has a secure fact', async ({ app }) => {
  const { child, page } = await openClass(app)
  await child.holdClock()

  await test.step('meeting the animals, and getting one wrong', async () => {
    for (const button of [/^Learn/, 'Ada', /^Start here/]) await child.press(button)
    for (const kind of KINDS) {
      await expect(page.getByRole('heading', { name: `the ${kind}.` })).toBeVisible()
      await child.press('Next')
    }
    await child.press('I don’t know')
    await expect(page.getByText('Look again!')).toBeVisible()
    await child.press('Next')
    for (let asked = 0; asked < 10; asked += 1) {
      const heading = await page.locator('.meeting h2').innerText()
      const digit = KINDS.findIndex((kind) => heading.includes(kind))
      if (heading.startsWith('Find')) await child.press(String(digit))
      else await child.type(digit)
    }
    await expect(page.getByText('You know all the animals!')).toBeVisible()
  })

  const firstDay = await test.step('the warm-up, placement and the first sitting', async () => {
    for (const button of ['Home', /^Practise/, 'Ada', 'Start']) await child.press(button)
    await child.warmUp(1000)
    await expect(page.getByRole('timer')).toBeHidden()
    let hasMissed = false
    const asked = await child.practise(3500, ({ product }) => product > 20 && !hasMissed && (hasMissed = true))
    const miss = asked.findIndex(({ isMissed }) => isMissed)
    expect(asked[0].product).toBeLessThanOrEqual(20)
    expect(asked.slice(miss + 1).filter(({ fact }) => fact === asked[miss].fact).length).toBeGreaterThanOrEqual(2)
    expect(asked.filter(({ fact }, index) => fact === asked[index - 1]?.fact)).toEqual([])
    return { asked, life: await lifeOf(page) }
  })

  const secondDay = await test.step('the next day there is no warm-up, and the river grows', async () => {
    await child.skipDays(1)
    for (const button of ['Next child', 'Ada', 'Start']) await child.press(button)
    // Copying the 42 of 7 × ? = 42 is no miss, or these facts would not be secure below.
    const asked = await child.practise(3500, undefined, async ({ isReverse, product }) => {
      if (!isReverse) return
      await child.type(product, 0)
      await expect(page.getByRole('alert')).toContainText(`times what is ${product}?`)
    })
    expect(await lifeOf(page)).toBeGreaterThan(firstDay.life + 1)
    await expect(page.getByText('New today:')).toBeVisible()
    await onHeldClock(app, expectAccessible)
    return asked
  })

  await test.step('exactly the facts that were right on both days are secure', async () => {
    const missed = firstDay.asked.find(({ isMissed }) => isMissed).fact
    const twice = new Set(
      secondDay
        .map(({ fact }) => fact)
        .filter((fact) => fact !== missed && firstDay.asked.some((one) => one.fact === fact)),
    )
    expect(secondDay.map(({ fact }) => fact)).toContain(missed)
    expect(secondDay.some(({ isReverse }) => isReverse)).toBe(true)
    await openStudent(app, child, 'Ada')
    await expect(page.getByText(`Secure: ${twice.size} facts`)).toBeVisible()
    await expect(app.button(new RegExp(`^${[...twice][0]}: Secure`)).first()).toBeVisible()
    await expect(app.button(new RegExp(`^${missed}: Getting there`)).first()).toBeVisible()
  })
})

test('a slow typist who knows the facts is not marked slow, but a slow thinker is', async ({ app }) => {
  const { child, page } = await openClass(app)
  await child.holdClock()
  await child.press(/^Practise/)
  for (const [name, copyingMs] of [
    ['Ada', 6000],
    ['Ben', 800],
  ]) {
    for (const button of [name, 'Start']) await child.press(button)
    await child.warmUp(copyingMs)
    await child.practise(7500)
    if (name === 'Ada') await child.press('Next child')
  }
  const marked = (speed) => app.button(new RegExp(`; ${speed}$`))
  await openStudent(app, child, 'Ada')
  await expect(marked('Quick').first()).toBeVisible()
  await expect(marked('Slow')).toHaveCount(0)
  await expect(page.getByText('the 6 s that this child takes')).toBeVisible()

  await app.button('Next child').click()
  await expect(marked('Slow').first()).toBeVisible()
  await expect(marked('Quick')).toHaveCount(0)
  await app.button('10 s').click()
  await expect(marked('Slow')).toHaveCount(0)
  await app.button('Off').click()
  await expect(marked('Quick')).toHaveCount(0)
})

test('the path through a table: see it, hear it, cover it, answer it; and none of it counts as knowing', async ({
  app,
}) => {
  const { child, page, ids } = await openClass(app, {}, { ...PRESETS.upTo5, tables: [7], upTo: 5 })
  // A real engine cannot follow the held clock, so this stands in for one.
  await page.evaluate(() => {
    window.spoken = []
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text
    }
    speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-GB' }]
    speechSynthesis.speak = ({ text }) => window.spoken.push(text)
  })
  await child.holdClock()
  for (const button of [/^Learn/, 'Ada', '7 times']) await child.press(button)
  await expect(page.locator('.story')).toContainText('Swan’s wind blows Kingfisher’s splash')
  expect(await page.evaluate(() => window.spoken)).toEqual([expect.stringMatching(/7 times 2 is 14\.$/)])

  await page.keyboard.type('14')
  await expect(page.getByText('Cover it first. Then type.')).toBeVisible()
  await child.press('Cover it')
  await expect(page.locator('.card-panel')).not.toContainText('14')
  await child.type(15)
  await expect(page.getByText('It is 14. Look again.')).toBeVisible()
  for (const [isShown, answer] of [[true, 14], [true, 21], [true, 28], [false], [false], [false], [true, 35]]) {
    if (isShown) await child.press('Cover it')
    const card = await page.locator('.card-panel [data-card]').getAttribute('data-card')
    await child.type(answer ?? 7 * card.split('x')[1])
  }
  await expect(page.getByText('That was the 7 times table!')).toBeVisible()
  await onHeldClock(app, expectAccessible)
  const history = await app.call('progress.history', { studentId: ids[0], fact: '3x7' })
  expect(history.map(({ standing }) => standing)).toEqual(['assisted', 'assisted'])
})

test('the tables check takes whatever is in the box at 6 s, says nothing until the end, and its score is kept', async ({
  app,
}) => {
  const { child, page, ids } = await openClass(app, { check: 'national' })
  await child.holdClock()
  for (const button of [/^Tables check/, 'Ada', 'Start']) await child.press(button)
  async function nextQuestion(heading) {
    await expect(page.getByText(heading)).toBeVisible()
    await child.wait(2900)
    await expect(child.question).toBeHidden()
    await child.wait(100)
    return child.read()
  }
  for (const number of [1, 2, 3]) await child.type((await nextQuestion(`Practice question ${number}`)).answer)
  await onHeldClock(app, expectAccessible)
  await child.press('I’m ready')

  const asked = []
  for (let number = 1; number <= 25; number += 1) {
    asked.push(await nextQuestion(`Question ${number} of 25`))
    const { answer } = asked.at(-1)
    if (number === 1) await expect(app.button('I don’t know')).toBeHidden()
    if (number === 2) await page.keyboard.type(String(answer))
    if (number <= 2) await child.wait(6000)
    else await child.type(answer + Number(number === 3))
  }
  await expect(page.getByText('You got 23 of 25!')).toBeVisible()
  await onHeldClock(app, expectAccessible)
  await expect(page.getByRole('listitem')).toHaveText(
    [asked[0], asked[2]].map(({ answer }) => new RegExp(`= ${answer}$`)),
  )

  await openStudent(app, child, 'Ada')
  await expect(page.getByRole('region', { name: 'Tables checks' })).toContainText(
    '23 of 25 Year 4 rehearsal; 1 timed out',
    { useInnerText: true },
  )
  await onHeldClock(app, expectAccessible)
  const beyondSet = asked
    .slice(3)
    .find(({ fact }) => parseInt(fact) > 5)
    .fact.replace(' × ', 'x')
  expect(await app.call('progress.history', { studentId: ids[0], fact: beyondSet })).toMatchObject([
    { standing: 'outside-set', firstKeyMs: 1000 },
  ])
})

test('time while paused is no evidence, and an untimed check waits', async ({ app }) => {
  const { child, ids } = await openClass(app, { check: 'own-untimed' })
  await child.holdClock()
  for (const button of [/^Tables check/, 'Ada', 'Start']) await child.press(button)
  for (const button of ['Skip', 'Skip', 'Skip', 'I’m ready', null]) {
    if (button !== 'I’m ready') await child.wait(700)
    if (button) await child.press(button)
  }
  const { fact, answer } = await child.read()
  for (const button of ['Pause', 'Carry on']) await child.press(button)
  await child.type(answer, 30_000)
  expect(await app.call('progress.history', { studentId: ids[0], fact: fact.replace(' × ', 'x') })).toMatchObject([
    { outcome: 'right', firstKeyMs: null },
  ])
})

test('the teacher chooses what cards show, and a hint in a game is that same card', async ({ app }) => {
  const page = await app.launch()
  const { classId, gameId } = await openPosition(app, ['Ada', 'gentle'], { hands: [['7x8'], ['56']] })
  await app.reload(`/desk/${classId}/learning`)
  await app.button('Stories').click()
  await page.getByRole('switch', { name: 'Animals on the cards' }).click()
  await expect
    .poll(async () => (await app.call('classes.list'))[0].learning)
    .toMatchObject({ help: 'stories', animalsInGames: true })
  await app.reload(`/pairs/${gameId}`)
  const table = new PairsTable(app)
  await expect(page.locator('.hand [data-card] img')).toHaveCount(2)
  await table.pick('7x8')
  await table.moveBy('I don’t know')
  await expect(page.getByRole('region', { name: 'Here is a hint' })).toContainText('Kingfisher splashes Owl')
  await expect(page.locator('.flash-card .array')).toBeHidden()
})

test('every screen of learning and practice fits', async ({ app }) => {
  const { page } = await openClass(app, { showClock: true }, { ...PRESETS.upTo12, tables: [...Array(13).keys()] })
  const { hands } = new PairsTable(app)
  const screens = [
    [/^Learn/],
    ['Ada'],
    ['12 times'],
    ['Cover it'],
    ['Pause'],
    ['Someone else’s turn', 'Ben', /^Start here/],
    ['Pause', 'Stop for now', /^Practise/, 'Ada'],
    ['Start'],
  ]
  for (const buttons of screens) {
    for (const button of buttons) await hands.press(app.button(button))
    await expectToFitEveryChild(app)
  }
  for (const number of ['24', '63', '18', '45', '72', '30']) {
    await expect(page.locator('.number')).toHaveText(number)
    await hands.type(number)
    await hands.press(app.button('OK'))
  }
  await expect(page.getByRole('timer')).toBeVisible()
  await expectToFitEveryChild(app)
  await hands.press(app.button('I don’t know'))
  await expect(page.getByText('Now you type it.')).toBeVisible()
  await expectToFitEveryChild(app)
})
