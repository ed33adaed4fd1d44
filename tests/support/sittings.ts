import { randomUUID } from 'node:crypto'
import { onTestFinished, vi } from 'vitest'
import { DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { typing, rightAnswerIn } from './sitting-views'
import { openSchool } from './school'
import { serve } from './server'

/** A class whose children sit through the routes, with a steady clock that the test moves. */
export function openRoom({ names = ['Ada', 'Ben'], deck = undefined, learning = {} } = {}) {
  const school = openSchool()
  const { classId, ids } = school.addClass('Otters', names, deck)
  school.store.run('UPDATE classes SET learning_json = ?', JSON.stringify({ ...DEFAULT_LEARNING, ...learning }))
  const steady = { nowMs: 0 }
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => steady.nowMs)
  onTestFinished(() => spy.mockRestore())

  const { call } = serve(school.store).window()

  /** One child's screen. `sent` is its latest call. */
  async function sit(choice, studentId = ids[0]) {
    const own = { studentId, sittingId: randomUUID() }
    const screen = { own, sent: null, reply: null, view: null, send, resume, answer }
    async function show(route, input) {
      screen.sent = { ...own, ...input }
      screen.reply = await call(route, screen.sent)
      screen.view = screen.reply.view
      return screen.view
    }
    function send(action, secondsAtWork = 0) {
      const number = screen.reply.number + 1
      return show('sittings.step', {
        number,
        action: typeof action === 'string' ? { type: action } : action,
        secondsAtWork,
      })
    }
    function resume() {
      return show('sittings.resume', {})
    }
    /** Types the right answer, or one that is off by so much. */
    function answer(offBy = 0, secondsAtWork = 0) {
      return send(typing(rightAnswerIn(screen.view) + offBy), secondsAtWork)
    }
    await show('sittings.start', { classId, choice })
    return screen
  }

  const logOf = (studentId = ids[0]) =>
    school.store.all(
      'SELECT a, b, given, outcome, assisted, first_key_ms AS firstKeyMs FROM kept_answers WHERE student_id = ? ORDER BY sequence',
      studentId,
    )
  return { ...school, classId, ids, steady, call, sit, logOf }
}
