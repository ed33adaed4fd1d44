/** One caller's screen of a game, which follows its replies and its events. */
export async function sitAt(client, gameId) {
  const opened = await client.call('games.open', { gameId })
  const replies = [opened.screen]
  const events = () => client.events.flatMap(([name, sent]) => (name === 'gameChanged' ? [sent] : []))
  const screens = () => [...replies, ...events()].sort((one, other) => one.revision - other.revision)

  async function call(route, input = {}) {
    const reply = await client.call(route, { gameId, ...input })
    if (reply) replies.push(reply)
  }

  const table = {
    gameId,
    details: opened.details,
    events,
    /** All that it has been sent, oldest first. */
    screens,
    screen: () => screens().at(-1),
    view: () => table.screen().view,
    call,
    refusal: (route, input = {}) => client.refusal(route, { gameId, ...input }),
    /** The input that makes this the next move. */
    next: (move?) => ({ number: table.screen().number + 1, move }),
    refusalOf: (move) => table.refusal('games.move', table.next(move)),
    async play(...moves) {
      for (const move of moves) await call('games.move', table.next(move))
      return table
    },
  }
  return table
}
