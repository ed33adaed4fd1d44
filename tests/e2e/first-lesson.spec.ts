import { expect, test } from './support/app'
import { goTogether, isSum, pairIn, PairsTable, worth } from './support/pairs-table'
import { pagesOf } from './support/pdf'

const PLAYERS = ['Ada', 'Ben', 'Zoë']
const FULL_NAMES = { Ada: 'Ada Okoro', Ben: 'Ben Whitlock', Zoë: 'Zoë Núñez' }

const factName = (sum) =>
  sum
    .split('x')
    .sort((a, b) => a - b)
    .join(' × ')
const isUpTo5 = (sum) =>
  Math.min(...sum.split('x')) <= 5 && sum.split('x').every((factor) => factor >= 2 && factor <= 10)
const sameName = (one, other) => (isSum(one) && isSum(other) ? factName(one) === factName(other) : one === other)
const WAYS = [2, 3, 4, 5].flatMap((a) => [2, 3, 4, 5, 6, 7, 8, 9, 10].filter((b) => b >= a).map((b) => `${a}x${b}`))

/** Three children who know only what the screen has shown them, and a note of all that each one answered. */
class Lesson {
  hands = {}
  notes = Object.fromEntries(PLAYERS.map((name) => [name, []]))
  notInGame = []
  misjudgeNext = false

  constructor(public table: PairsTable) {}

  async look() {
    await this.table.openCurtain()
    const name = await this.table.actor()
    this.hands[name] = await this.table.hand()
    return [name, this.hands[name]]
  }

  others = (name) => PLAYERS.filter((other) => other !== name && this.hands[other].length > 0)
  isNew = (name, sum) => !this.notes[name].some(({ fact }) => fact === factName(sum))

  note(name, sum, isRecognition, mistake = '') {
    this.notes[name].push({ fact: factName(sum), isRecognition, mistake })
  }

  async lay(name, cards) {
    await this.table.lay(cards)
    const [sum, result] = isSum(cards[0]) ? cards : cards.toReversed()
    this.note(name, sum, true, goTogether(sum, result) ? '' : `paired it with ${result}`)
  }

  async ask(name, other, card, request) {
    await this.table.ask(other, card, request)
    const mistake = isSum(card) ? `said ${request}` : `named it for ${card}`
    this.note(name, isSum(card) ? card : request, false, goTogether(card, request) ? '' : mistake)
    if (await this.table.app.page.getByText('that card isn’t in the game').isVisible()) this.notInGame.push(request)
  }

  /** Checks and reviews, until it is somebody's turn. */
  async settle() {
    for (
      let stage = await this.table.stage();
      stage === 'check' || stage === 'review';
      stage = await this.table.stage()
    ) {
      if (stage === 'review') {
        await this.look()
        await this.table.closeReview()
        continue
      }
      const [checker, shown] = [await this.table.actor(), await this.table.shown()]
      const [sum, result] = isSum(shown[0]) ? shown : shown.toReversed()
      const saysRight = goTogether(sum, result) !== this.misjudgeNext
      await this.table.moveBy(saysRight ? 'Right' : 'Not right')
      this.note(
        checker,
        sum,
        true,
        this.misjudgeNext ? `${saysRight ? 'agreed it was' : 'said it was not'} ${result}` : '',
      )
      this.misjudgeNext = false
      if (goTogether(sum, result)) await this.forget(shown)
    }
  }

  async forget(cards) {
    for (const [seat, name] of PLAYERS.entries()) {
      const isOut = (await this.table.app.page.locator('.seat').nth(seat).innerText()).includes('Out')
      const left = isOut ? [] : (this.hands[name] ?? []).filter((card) => !cards.includes(card))
      this.hands[name] = isOut || left.length > 0 ? left : ['unseen']
    }
  }

  async playWell() {
    const [name, hand] = await this.look()
    if (pairIn(hand)) return this.lay(name, pairIn(hand))
    const others = this.others(name)
    const asks = hand.flatMap((card) =>
      (isSum(card)
        ? [String(worth(card))]
        : WAYS.filter((way) => goTogether(way, card) && !this.notInGame.includes(way))
      ).flatMap((request) => others.map((other) => ({ other, card, request }))),
    )
    const sure = asks.find(({ other, request }) => this.hands[other].some((held) => sameName(held, request)))
    const { other, card, request } = sure ?? asks[(await this.table.moveNumber()) % asks.length]
    await this.ask(name, other, card, request)
  }

  /** The lines that this child's page and report must have, and no others. */
  expectedFor(name) {
    const notes = this.notes[name]
    const missed = notes.filter(({ isRecognition, mistake }) => mistake && !isRecognition)
    const slips = notes.filter(({ isRecognition, mistake }) => mistake && isRecognition)
    const recognised = (fact) => {
      const all = notes.filter((note) => note.isRecognition && note.fact === fact)
      return `${all.filter(({ mistake }) => !mistake).length} of ${all.length}`
    }
    return {
      missed: missed.map(({ fact, mistake }) => `${fact}: right 0 of 1 ${mistake}`).sort(),
      slips: [...new Set(slips.map(({ fact }) => fact))]
        .map(
          (fact) =>
            `${fact}: spotted in games ${recognised(fact)} ${slips
              .filter((slip) => slip.fact === fact)
              .map(({ mistake }) => mistake)
              .join('; ')}`,
        )
        .sort(),
    }
  }
}

test('a whole lesson: class list, deck, a game with mistakes and power cuts, who missed what, reports', async ({
  app,
}) => {
  await app.launch()
  const table = new PairsTable(app)
  const lesson = new Lesson(table)

  async function killAndResume() {
    const sight = async () => [
      await table.moveNumber(),
      await table.stage(),
      await table.actor(),
      await app.page.locator('.seats').innerText(),
      await table.shown(),
    ]
    const before = await sight()
    await app.kill()
    await app.launch()
    expect(await sight()).toEqual(before)
    expect(await table.hand()).toEqual([])
  }

  await test.step('paste a class and choose "up to 5"', async () => {
    await table.press('Make your class')
    await app.page.getByLabel('Class name').fill('Year 3 Otters')
    await app.page.getByLabel('Children’s names').focus()
    await app.electron.evaluate(async ({ clipboard, BrowserWindow }) => {
      await clipboard.writeText('1. Ada Okoro\r\n2. Whitlock, Ben\r\n\r\n3. Zoë Núñez\r\n4. Dev Raman\r\n')
      BrowserWindow.getAllWindows()[0].webContents.paste()
    })
    await expect(app.page.getByText('4 children')).toBeVisible()
    await table.press('Up to 5')
    await table.press('Make the class')
  })

  await test.step('deal', async () => {
    await table.press('Play River Pairs')
    await app.fixLuck(0.06)
    for (const name of [...PLAYERS, 'Next']) await table.press(name)
    await expect(app.page.getByText('Who is the youngest?')).toBeVisible()
    await table.press('Ada')
    await expect(app.page.getByText('9 left')).toBeVisible()
  })

  await test.step('the opening, with a wrong pair that the checker lets through', async () => {
    for (const name of PLAYERS) {
      let [actor, hand] = await lesson.look()
      expect([actor, hand.length]).toEqual([name, 5])
      if (name === 'Ada') {
        const sum = hand.find(isSum)
        await lesson.lay(name, [sum, hand.find((card) => !isSum(card) && !goTogether(sum, card))])
        lesson.misjudgeNext = true
        await lesson.settle()
        ;[actor, hand] = await lesson.look()
        expect([actor, hand.length]).toEqual([name, 5])
      }
      await table.moveBy('No more pairs')
    }
  })

  await test.step('Ada asks for a wrong result that Ben holds, and the table sees it', async () => {
    const [name, hand] = await lesson.look()
    const card = hand.findLast((one) => isSum(one) && lesson.isNew(name, one))
    await lesson.ask(
      name,
      'Ben',
      card,
      lesson.hands.Ben.find((held) => !isSum(held) && !goTogether(card, held)),
    )
    await killAndResume()
    expect(await table.stage()).toBe('check')
    await lesson.settle()
  })

  await test.step('Ben asks for a wrong result that nobody holds, and only he is told', async () => {
    const [name, hand] = await lesson.look()
    const card = hand.find((one) => isSum(one) && lesson.isNew(name, one))
    await lesson.ask(name, 'Zoë', card, '53')
    await killAndResume()
    expect(await table.cardsIn('.flash-card')).toEqual([])
    await table.openCurtain()
    expect(await table.cardsIn('.flash-card')).toEqual([card, String(worth(card))])
    await lesson.settle()
  })

  await test.step('Zoë does not know one card, and names the wrong factors for another', async () => {
    const [name, hand] = await lesson.look()
    const unknown = hand.find((one) => isSum(one) && lesson.isNew(name, one))
    await table.pick(unknown)
    expect(await table.hintBy('I don’t know')).toEqual([unknown, String(worth(unknown))])
    lesson.note(name, unknown, false, 'said “I don’t know”')
    await table.hands.key('Escape')
    const card = hand.find((one) => !isSum(one))
    await lesson.ask(
      name,
      'Ada',
      card,
      WAYS.findLast(
        (way) =>
          !goTogether(way, card) && lesson.isNew(name, way) && !lesson.hands.Ada.some((held) => sameName(held, way)),
      ),
    )
    await lesson.settle()
  })

  await test.step('the rest is played well, but for a checker who turns down a true pair', async () => {
    lesson.misjudgeNext = true
    while ((await table.stage()) !== 'over') {
      await lesson.playWell()
      expect(
        Object.values(lesson.hands)
          .flat()
          .filter((card) => isSum(card) && !isUpTo5(card)),
      ).toEqual([])
      await lesson.settle()
    }
    await table.press('All the pairs are found!')
    await expect(app.page.getByText('Well played, everyone!')).toBeVisible()
    const scores = await app.page.locator('.finish .score').allInnerTexts()
    expect(scores.reduce((sum, score) => sum + parseInt(score), 0)).toBe(12)
    expect(
      Object.values(lesson.notes)
        .flat()
        .filter(({ mistake }) => mistake),
    ).toHaveLength(7)
  })

  await test.step('each child’s page has exactly their misses', async () => {
    await table.press('Home')
    await table.press('Teacher’s desk')
    for (const name of PLAYERS) {
      const { missed, slips } = lesson.expectedFor(name)
      await app.goTo('Progress', 'Class grid')
      for (const line of missed) await expect(app.page.getByRole('row', { name })).toContainText(line.split(':')[0])
      await app.link(FULL_NAMES[name]).click()
      await expect(app.page.getByRole('heading', { name: FULL_NAMES[name] })).toBeVisible()
      const linesIn = async (region) =>
        (await app.page.getByRole('region', { name: region }).getByRole('listitem').allInnerTexts())
          .map((line) => line.replace(/\s+/g, ' '))
          .sort()
      expect(await linesIn('Missed most')).toEqual(missed)
      expect(await linesIn('Other slips')).toEqual(slips)

      // No answer was lost or doubled by the power cuts.
      const facts = lesson.notes[name].map(({ fact }) => fact)
      for (const fact of new Set(facts)) {
        await app
          .button(new RegExp(`^${fact}:`))
          .first()
          .click()
        await expect(app.page.getByRole('dialog').locator('tbody tr')).toHaveCount(
          facts.filter((other) => other === fact).length,
        )
        await app.page.keyboard.press('Escape')
      }
    }
  })

  await test.step('and so has each page of the PDF', async () => {
    await app.goTo('Print')
    await app.link('Progress report').click()
    for (const name of ['Wrong answers', 'Other slips']) await app.page.getByRole('switch', { name }).click()
    await expect(app.page.getByText('8 pages')).toBeVisible()
    const path = await app.willSaveAs('reports.pdf')
    await app.button('Save as PDF').click()
    await expect(app.page.getByText(`Saved as ${path}`)).toBeVisible()
    const pages = pagesOf(path)
    expect(pages).toHaveLength(8)
    for (const name of PLAYERS) {
      const page = pages.findLast((text) => text.includes(FULL_NAMES[name]))
      const { missed, slips } = lesson.expectedFor(name)
      const inSlips = (_, right, all) => `: ${all - right} ${all - right === 1 ? 'slip' : 'slips'}`
      const lines = [...missed, ...slips.map((line) => line.replace(/: \D+(\d+) of (\d+)/, inSlips))]
      expect(page).toContain('Year 3 Otters')
      for (const line of lines) expect(page).toContain(line)
      expect(page.match(/\d+ × \d+: /g)).toHaveLength(lines.length)
    }
    expect(pages[4]).toContain('Dev has not answered any questions yet')
    expect(pages[4]).toContain('30 not asked yet')
  })
})
