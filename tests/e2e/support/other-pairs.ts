import { pairsMoveFor } from '../../support/pairs-player'
import { expect } from './app'
import type { OtherScreen } from './other-browsers'
import { BRISKLY } from './pace'
import { readPairsTable } from './room-pairs'

/**
 * Makes the move that the table wants of this screen, by its own buttons, and gives any answer as the log will have it.
 * `facts` are those in the deck.
 */
export async function playPairsIn(screen: OtherScreen, table: ReturnType<typeof readPairsTable>, facts, isWrong) {
  const { wants, hand, shown, request, isOpening } = table
  const pick = (card) => screen.press(/(?:)/, `.hand button:has([data-card="${card}"])`)
  let answer

  if (wants === 'ending') await screen.press('All the pairs are found!')
  else if (wants === 'lesson') await screen.press('Got it')
  else if (wants === 'review') await screen.press('Done')
  else if (wants === 'reply') {
    const card = hand.find((held) => [request, request.split('x').reverse().join('x')].includes(held))
    await (card ? pick(card) : screen.press('Not here'))
  } else {
    const view = { stage: wants, underCheck: { shown }, hand, isOpening, facts, handSizes: [], heard: [] }
    const { move, answer: given } = pairsMoveFor(view, 0, { isWrong })
    answer = given
    if (move.type === 'judge') await screen.press(move.says === 'right' ? 'Right' : 'Not right')
    else if (move.type === 'ready') await screen.press('No more pairs')
    else if (move.type === 'lay') {
      for (const card of move.cards) await pick(card)
      await screen.press('Put them down')
    } else {
      await pick(move.with)
      for (const key of move.for) await screen.press(key === 'x' ? '×' : key, '.pad button')
      await screen.press(/^Ask /)
    }
  }
  const after = () => screen.evaluate(readPairsTable)
  await expect.poll(after, BRISKLY).not.toMatchObject({ wants, move: table.move })
  return answer
}
