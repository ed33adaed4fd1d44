import { factsIn, PRESETS } from '../../../src/core/facts/fact-set'
import { newGame } from '../../../src/core/games/pairs/game'
import { expect, type App } from './app'
import { Hands } from './hands'
import { untilGone } from './pace'

// The tests do their own arithmetic, so that they share no mistake with the app.
export const isSum = (card) => card.includes('x')
export const worth = (card) => card.split('x').reduce((product, factor) => product * Number(factor), 1)
export const goTogether = (one, other) => isSum(one) !== isSum(other) && worth(one) === worth(other)
export const pairIn = (hand) =>
  hand.flatMap((one) => hand.filter((other) => goTogether(one, other)).map((other) => [one, other]))[0]

/** River Pairs as the children see and play it. */
export class PairsTable {
  hands: Hands

  constructor(
    public app: App,
    device: Hands['device'] = 'mouse',
  ) {
    this.hands = new Hands(app, device)
  }

  private get table() {
    return this.app.page.locator('.pairs-table')
  }

  stage = () => this.table.getAttribute('data-stage')
  moveNumber = async () => Number(await this.table.getAttribute('data-move'))
  actor = () => this.table.locator('.seat[aria-current="true"] .who').innerText()
  hand = () => this.cardsIn('.hand')
  shown = () => this.cardsIn('.shown')
  card = (card) => this.table.locator(`.hand button[aria-pressed="false"]:has([data-card="${card}"])`).first()
  press = (name) => this.hands.press(this.app.button(name))

  cardsIn(selector) {
    return this.table.locator(`${selector} [data-card]`).evaluateAll((cards) => cards.map((card) => card.dataset.card))
  }

  async openCurtain() {
    const [curtain, hand] = [this.app.button('Show my cards'), this.table.locator('.hand')]
    await curtain.or(hand).first().waitFor()
    if (await curtain.isVisible()) await this.press('Show my cards')
    await hand.waitFor()
  }

  async pick(card) {
    await this.hands.press(this.card(card))
  }

  /** Presses a button that makes a move, and waits until the move is on the screen. */
  async moveBy(name) {
    const before = await this.moveNumber()
    await this.press(name)
    await expect(this.table).not.toHaveAttribute('data-move', String(before))
  }

  async lay([one, other]) {
    await this.pick(one)
    await this.pick(other)
    await this.moveBy('Put them down')
  }

  async ask(name, card, request) {
    await this.pick(card)
    await this.askWithPicked(name, request)
  }

  async askWithPicked(name, request) {
    await this.hands.type(String(request))
    await this.moveBy(`Ask ${name}`)
  }

  /** Says "I don't know", or takes the hint on offer, and gives the two cards that the hint showed. */
  async hintBy(name) {
    await this.moveBy(name)
    const cards = await this.cardsIn('.flash-card')
    await this.press('Got it')
    return cards
  }

  async closeReview() {
    await this.openCurtain()
    const [before, button] = [await this.moveNumber(), this.app.button(/^(Got it|Done)$/)]
    while (await this.app.page.locator(`.pairs-table[data-move="${before}"]`).isVisible()) {
      const pressed = await button.elementHandle()
      await this.hands.press(button)
      await untilGone(pressed)
    }
  }
}

export async function makeClass(app: App, names: string[], name = 'Otters', deck = PRESETS.upTo10) {
  const students = names.map((full) => ({ given: full.split(' ')[0], family: full.split(' ').slice(1).join(' ') }))
  const { classId } = await app.call('classes.create', { name, deck, students })
  const made = (await app.call('classes.list')).find(({ id }) => id === classId)
  const unused = [...made.students]
  const ids = students.map(
    ({ given }) =>
      unused.splice(
        unused.findIndex((student) => student.given === given),
        1,
      )[0].id,
  )
  return { classId, ids }
}

/** Opens a game at a chosen position, after the opening. A name that is a level stands for a computer player. */
export async function openPosition(app: App, names, position, changes = {}) {
  const isComputer = (name) => ['gentle', 'steady', 'sharp'].includes(name)
  const { classId, ids } = await makeClass(
    app,
    names.filter((name) => !isComputer(name)),
    `Class ${Date.now()}`,
  )
  const unseated = [...ids]
  const players = names.map((name) =>
    isComputer(name) ? { kind: 'computer', level: name } : { kind: 'student', studentId: unseated.shift() },
  )
  const options = { checker: true, keepEveryoneIn: false }
  const dealt = newGame({
    players,
    starter: 0,
    options,
    facts: factsIn(PRESETS.upTo12),
    length: { name: 'full', pairs: 42 },
    needOf: () => 1,
    seed: 1,
  })
  const state = { ...dealt, openingsLeft: 0, table: { ...dealt.table, pile: [], ...position }, ...changes }
  const { gameId } = await app.call('games.start', { classId, game: { activity: 'pairs', state } })
  await app.reload(`/pairs/${gameId}`)
  await app.page.locator('.pairs-table').waitFor()
  return { classId, ids, gameId }
}
