import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { WAIT_AFTER_MISS_MS } from '../../src/core/games/dice/game'
import { AGREED_MS, LOOK_FIRST_MS, PATIENCE_MS } from '../../src/core/games/dice/race-pacing'
import { AWAY_AFTER_MS } from '../../src/main/server/play/absences'
import { setComfort } from '../../src/main/server/school/comforts'
import { joinRace } from '../support/dice-racer'
import { roomOfScreens } from '../support/tables'

const AN_HOUR_MS = 3_600_000
const wait = (ms) => vi.advanceTimersByTimeAsync(ms)

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

/** One table, with its racers in the order of its screens. With `dice`, they lie on the table and the target is 5. */
async function race({ seating = [[0], [1], [2, 3]], dice = [5, 6, 3, 3, 2], unhurried = [] } = {}) {
  const room = await roomOfScreens(4, seating)
  const { store, ids, screens } = room
  for (const child of unhurried) setComfort(store, { studentId: ids[child], name: 'noTimeLimits', isOn: true })
  await room.order({ lead: 'dice' })
  if (dice) {
    const position = JSON.stringify({ stage: { name: 'open' }, roll: { target: [5], scoring: dice } })
    store.run('UPDATE games SET state_json = json_patch(state_json, ?)', position)
  }
  const sit = () => Promise.all(screens.map(joinRace))
  const claimsOf = (child) =>
    store
      .all('SELECT sum, outcome FROM dice_claims WHERE student_id = ? ORDER BY rowid', ids[child])
      .map(({ sum, outcome }) => `${sum} ${outcome}`)
  return { ...room, racers: await sit(), sit, claimsOf }
}

const own = (racer, type) => ({ type, seat: racer.view().own.seat })
const claim = (racer, sum) => racer.move(racer.claimOf(sum))
const stageAt = (racer) => racer.view().stage.name

test('of sums built at once the first takes its dice, another that still fits is taken, and one that does not is no mistake', async () => {
  const { racers, screens, claimsOf } = await race({ seating: [[0], [1], [2]] })
  const sent = ['3+2', '6+2-3', '5'].map((sum, index) => racers[index].next(racers[index].claimOf(sum)))
  const refusals = await Promise.all(sent.map((input, index) => screens[index].refusal('games.move', input)))
  expect(refusals).toEqual([undefined, 'staleMove', undefined])
  expect([0, 1, 2].map(claimsOf)).toEqual([['3+2 right'], [], ['5 right']])
  expect(racers[1].view()).toMatchObject({ stage: { name: 'round-over' }, own: { wrongSum: null } })
})

test('a claim is stored once, when it is sent again at once, after another move, or after a restart', async () => {
  const { racers, screens, claimsOf, restart, sit } = await race()
  const [ada, ben] = racers
  const sent = [ada.next(ada.claimOf('6')), ben.next(ben.claimOf('3+2'))]
  const sendBoth = () => Promise.all(sent.map((input, index) => screens[index].refusal('games.move', input)))
  await sendBoth()
  await sendBoth()
  await wait(WAIT_AFTER_MISS_MS)
  await ada.move(own(ada, 'try-again'))
  await sendBoth()
  await restart()
  await sit()
  expect(await sendBoth()).toEqual(['staleMove', 'staleMove'])
  expect([0, 1].map(claimsOf)).toEqual([['6 wrong'], ['3+2 right']])
})

test('each wrong sum holds up its own screen for five seconds, and no other screen is sent it', async () => {
  const { racers, screens } = await race()
  const [ada, ben, team] = racers
  await claim(ada, '6+3+2')
  await wait(3000)
  await claim(ben, '6-2')
  await claim(team, '5')
  await wait(1999)
  expect(await screens[0].refusal('games.move', ada.next(own(ada, 'try-again')))).toBe('badRequest')
  await wait(1)
  expect(racers.map((racer) => racer.view().own.isHeldUp)).toEqual([false, true, false])
  await ada.move(own(ada, 'try-again'))
  expect(await claim(ada, '3+2')).toBe(true)
  expect(JSON.stringify([screens[1].heard, screens[2].heard])).not.toContain('6+3+2')
})

test('a screen moves for its own seat only, and never for the referee', async () => {
  const { racers, screens } = await race()
  const [ada, ben] = racers
  const moves = [ben.claimOf('5'), { type: 'move-on' }, { type: 'give-up' }, { type: 'end-early' }]
  const refusals = await Promise.all(moves.map((move) => screens[0].refusal('games.move', ada.next(move))))
  expect(refusals).toEqual(['notAllowed', 'badRequest', 'badRequest', 'notAllowed'])
})

test('a table where nobody presses anything is rolled for, ends its round, and starts the next', async () => {
  const [ada] = (await race({ dice: null })).racers
  const { roller } = ada.view()
  while (stageAt(ada).includes('roll')) await wait(PATIENCE_MS.roll)
  await wait(PATIENCE_MS.find)
  expect(ada.view().stage).toEqual({ name: 'round-over', givenUp: true })
  await wait(PATIENCE_MS.summary)
  expect(ada.view()).toMatchObject({ stage: { name: 'roll-target' }, roller: (roller + 1) % 3 })
})

test('one child’s wrong sums, hints and giving up neither end a round nor put its end off', async () => {
  const [ada, ben] = (await race()).racers
  await ada.move(own(ada, 'race-give-up'))
  await ada.move(own(ada, 'race-hint'))
  expect(ada.view().own.isHintDue).toBe(false)
  await wait(LOOK_FIRST_MS)
  expect([ada.view().own.isHintDue, ben.view().hintSteps]).toEqual([true, 0])
  for (let ms = LOOK_FIRST_MS; ms < PATIENCE_MS.find; ms += WAIT_AFTER_MISS_MS) {
    expect(stageAt(ben)).toBe('open')
    if (ada.view().own.wrongSum) await ada.move(own(ada, 'try-again'))
    await claim(ada, '6')
    await wait(WAIT_AFTER_MISS_MS)
  }
  expect(stageAt(ben)).toBe('round-over')
})

test('a table with no time limits waits for ever for a child who is there, and half a minute for one who has gone', async () => {
  const { racers, screens } = await race({ unhurried: [3] })
  const [ada, ben] = racers
  for (const racer of [ada, ben]) await racer.move(own(racer, 'race-give-up'))
  await wait(AN_HOUR_MS)
  expect(stageAt(ada)).toBe('open')
  screens[2].cutOff()
  await wait(AWAY_AFTER_MS + AGREED_MS)
  expect(stageAt(ada)).toBe('round-over')
  for (const racer of [ada, ben]) await racer.move(own(racer, 'ready'))
  await wait(AGREED_MS)
  expect(stageAt(ada)).toBe('roll-target')
})

test('a child alone races a computer, whose sums are nobody’s', async () => {
  const { racers, count } = await race({ seating: [[0]] })
  await wait(40_000)
  expect(racers[0].view().finds[0].seat).toBe(1)
  expect(count('dice_claims')).toBe(0)
})

test('a race runs to its end through a restart, and each child’s record is their own sums', async () => {
  const { racers, restart, sit, claimsOf } = await race({ dice: null })
  const sums = racers.map(() => [])
  let playing = racers
  for (let turn = 0; !playing[0].screen.finishers; turn += 1) {
    if (turn === 12) playing = await restart().then(sit)
    await playing[turn % 3].play()
    sums[turn % 3].push(...playing[turn % 3].sums.splice(0))
    await wait(AGREED_MS)
  }
  const [ada, ben] = sums.map((some) => some.map((sum) => `${sum} right`))
  expect([0, 1, 2, 3].map(claimsOf)).toEqual([ada, ben, [], []])
  const stones = playing.map((racer) => racer.screen.finishers[racer.view().own.seat].score)
  expect(stones).toEqual(sums.map((some) => some.join().match(/\d/g)?.length ?? 0))
})
