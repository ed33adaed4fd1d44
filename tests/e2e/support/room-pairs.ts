import { isMultiplication, isPair, valueOf } from '../../../src/core/games/pairs/card'
import { range } from '../../../src/core/lists'
import { expect } from './app'

/** Runs in the page: what River Pairs is showing, and what it wants of this screen. */
export function readPairsTable() {
  const cardsIn = (selector) =>
    [...document.querySelectorAll(`${selector} [data-card]`)].map((card) => card.getAttribute('data-card'))
  const textOf = (selector) => document.querySelector(selector)?.textContent?.trim() ?? ''
  const has = (selector) => document.querySelector(selector) !== null
  const wants = {
    finish: has('.finish'),
    ending: document.querySelector('.pairs-table')?.getAttribute('data-stage') === 'over',
    curtain: has('.curtain button'),
    check: has('.check'),
    lesson: has('.lesson'),
    review: has('.review'),
    reply: has('.hand [role=status]'),
    turn: has('.hand li button:enabled'),
  }
  return {
    wants: Object.keys(wants).find((name) => wants[name]),
    move: document.querySelector('.pairs-table')?.getAttribute('data-move'),
    whose: (document.querySelector('.hand')?.getAttribute('aria-label') ?? '').replace(/’s cards|[\u2068\u2069]/g, ''),
    checker: textOf('.check h2').replace(/, is it right.*|[\u2068\u2069]/g, ''),
    isOpening: has('.hand header button'),
    hand: cardsIn('.hand'),
    shown: cardsIn('.shown'),
    request: textOf('.request').replace(/\s*×\s*/, 'x'),
  }
}

/**
 * Makes one move by a browser's own buttons, if the table is waiting for it, and gives what the table wanted.
 * `note(name, kind, given)` hears of each answer, and `look(stage)` of each stage before it is played.
 */
export async function playPairsAt(screen, { note, look = undefined, isWrong = false }) {
  const { page } = screen
  const { wants, move, whose, checker, isOpening, hand, shown, request } = await page.evaluate(readPairsTable)
  if (!wants || wants === 'finish') return wants
  await look?.(wants)
  const pick = (card) => screen.pressOn(page.locator(`.hand button:has([data-card="${card}"])`).first())
  const moved = () => expect(page.locator('.pairs-table')).not.toHaveAttribute('data-move', move)

  if (wants === 'ending') await screen.press('All the pairs are found!')
  else if (wants === 'curtain') {
    await screen.press('Show my cards')
    await expect(screen.button('Show my cards')).toBeHidden()
  } else if (wants === 'lesson') {
    const lesson = await page.locator('.lesson').elementHandle()
    await screen.press('Got it')
    await lesson.waitForElementState('hidden')
  } else if (wants === 'review') await screen.press('Done').then(moved)
  else if (wants === 'reply') {
    const card = hand.find((held) => [request, request.split('x').reverse().join('x')].includes(held))
    await (card ? pick(card) : screen.press('Not here')).then(moved)
  } else if (wants === 'check') {
    const panel = await page.locator('.check').elementHandle()
    const isSaidRight = isPair(...shown) !== isWrong
    await screen.press(isSaidRight ? 'Right' : 'Not right')
    await panel.waitForElementState('hidden')
    note(checker, 'judge', String(isSaidRight))
  } else {
    const first = hand.find((card) => isMultiplication(card) && hand.some((other) => isPair(card, other)))
    if (first) {
      await pick(first)
      await pick(String(valueOf(first)))
      await look?.('lay')
      await screen.press('Put them down')
      note(whose, 'match', String(valueOf(first)))
    } else if (isOpening) await screen.press('No more pairs')
    else {
      const card = hand.at(Number(move) % hand.length)
      const factors = range(2, 10).filter((a) => range(a, 10).includes(valueOf(card) / a))
      const a = factors.at(Number(move) % factors.length)
      const wanted = isMultiplication(card) ? String(valueOf(card) + Number(isWrong)) : `${a}x${valueOf(card) / a}`
      await pick(card)
      await look?.('ask')
      await page.getByRole('status', { name: 'Your answer' }).waitFor()
      await page.keyboard.type(wanted)
      const whom = await screen.button(/^Ask /).all()
      await screen.pressOn(whom.at(Number(move) % whom.length))
      note(whose, isMultiplication(card) ? 'recall' : 'reverse', wanted)
    }
    await moved()
  }
  return wants
}
