import { expect } from 'vitest'
import { addDays } from '../../../src/core/learning/days'
import { checkDates } from '../../../src/main/server/dates/check'
import { confirmToday, putDatesRight } from '../../../src/main/server/dates/redate'

const ERRORS_IN_DAYS = [30, 365, -30, -365]

/** At a PC whose clock is right, she answers what the desk asks. She remembers when the work was really done. */
export function followTheDesk({ world, pc, store, meant, say }) {
  if (pc.errorDays !== 0) return
  const { today, question } = checkDates(store)
  if (question) confirmToday(store, today)
  for (const { spellIds, lastDay } of checkDates(store).misdated) {
    const errors = new Set(spellIds.map((id) => (meant.redated.has(id) ? 0 : world.errorDays.get(id))))
    const [errorDays] = errors
    expect(errors.size, 'the desk offers together only dates that are wrong alike').toBe(1)
    expect(errorDays, 'the desk offers only dates that are wrong').not.toBe(0)
    putDatesRight(store, { spellIds, lastDay, realDay: addDays(lastDay, -errorDays) })
    say('redate', { spellIds })
  }
}

export const DATE_DEEDS = {
  followTheDesk,
  setClock({ world, pc, pick }) {
    pc.errorDays = pc.errorDays === 0 ? pick(ERRORS_IN_DAYS) : 0
    world.log.push(`    wrong by ${pc.errorDays} days`)
    world.hasClockBeenWrong = true
  },
}
