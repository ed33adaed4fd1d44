import { factOf, productOf } from '../../src/core/facts/fact'
import { isMultiplication, isPair, valueOf } from '../../src/core/games/pairs/card'

/**
 * What a child does at a table, from their screen's view alone: the move, and the answer that the log should then hold.
 * `isWrong` makes an ask or a check wrong.
 */
export function pairsMoveFor(view, seat, { isWrong = false, luck = Math.random } = {}) {
  const any = (list) => list[Math.floor(luck() * list.length)]
  if (view.stage === 'asked') return { move: { type: 'reply' } }
  if (view.stage === 'review') return { move: { type: 'carry-on', seat } }
  if (view.stage === 'check') {
    const isSaidRight = isPair(...view.underCheck.shown) !== isWrong
    const move = { type: 'judge', says: isSaidRight ? 'right' : 'not-right', seat }
    return { move, answer: ['judge', String(isSaidRight)] }
  }

  const { hand, handSizes, facts, heard } = view
  for (const card of hand.filter(isMultiplication)) {
    const partner = hand.find((other) => isPair(card, other))
    if (partner) return { move: { type: 'lay', cards: [card, partner] }, answer: ['match', partner] }
  }
  if (view.isOpening) return { move: { type: 'ready' } }

  const card = any(hand.some(isMultiplication) ? hand.filter(isMultiplication) : hand)
  const wanted = isMultiplication(card)
    ? String(valueOf(card) + Number(isWrong))
    : any(facts.filter((fact) => productOf(factOf(fact)) === valueOf(card)))
  const others = handSizes.flatMap((size, other) => (size > 0 && other !== seat ? other : []))
  const holder = heard.findLast(({ by, ask, shown }) => !shown && ask && others.includes(by) && isPair(ask.for, wanted))
  return {
    move: { type: 'ask', seat: holder && luck() < 0.9 ? holder.by : any(others), with: card, for: wanted },
    answer: [isMultiplication(card) ? 'recall' : 'reverse', wanted],
  }
}

/** A scripted screen's place at its table. `typed` gathers each child's answers as `[kind, given]`. */
export async function sitAtTable(client, typed = new Map()) {
  const { gameId, number: tableNumber } = await client.call('tables.own')
  const opened = await client.call('games.open', { gameId })
  const place = {
    gameId,
    tableNumber,
    typed,
    details: opened.details,
    screen: opened.screen,
    show: (next) => next.gameId === gameId && next.revision > place.screen.revision && (place.screen = next),
    look: async () => (place.screen = (await client.call('games.open', { gameId })).screen),
    move: async (move, number = place.screen.number + 1) =>
      place.show(await client.call('games.move', { gameId, number, move })),
    awaited: () => place.screen.view.awaited.find((seat) => place.screen.seats.includes(seat)),

    /** Makes one move of River Pairs if the table is waiting for this screen, and says whether it did. */
    async play(habits?) {
      const seat = place.awaited()
      if (seat === undefined) return false
      if (place.screen.view.stage !== 'check' && place.screen.view.seat !== seat)
        place.show(await client.call('games.uncover', { gameId, seat }))
      const { move, answer } = pairsMoveFor(place.screen.view, seat, habits)
      await place.move(move)
      const [studentId] = place.details.childrenAt[seat]
      if (answer) typed.set(studentId, [...(typed.get(studentId) ?? []), answer])
      return true
    },
  }
  client.socket?.on('gameChanged', place.show)
  return place
}
