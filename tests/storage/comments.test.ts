import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { commentsIn, saveComment } from '../../src/main/server/print/comments'
import { eraseStudent } from '../../src/main/server/school/students'
import { DAY_MS, openSchool } from '../support/school'

test('a comment is kept word for word after a restart, for its own class alone', () => {
  const { store, clock, addClass } = openSchool()
  const [otters, herons] = [addClass('Otters', ['Ada', 'Ben']), addClass('Herons', ['Cy'])]
  const text = `  Très bien, "Ada"!\n很好 ${'x'.repeat(900)}`
  saveComment(store, otters.ids[0], 'First thoughts')
  clock.nowMs += DAY_MS
  saveComment(store, otters.ids[0], text)
  store.close()
  expect(commentsIn(store, otters.classId)).toEqual([{ studentId: otters.ids[0], text, editedMs: clock.nowMs }])
  expect(commentsIn(store, herons.classId)).toEqual([])
})

test('a comment bears the date that the PC had, even if the clock was set back', () => {
  const { store, clock, addClass } = openSchool()
  const { classId, ids } = addClass('Otters', ['Ada'])
  saveComment(store, ids[0], 'Well done')
  clock.nowMs -= DAY_MS
  saveComment(store, ids[0], '')
  expect(commentsIn(store, classId)).toEqual([{ studentId: ids[0], text: '', editedMs: clock.nowMs }])
})

test('a comment goes with an erased child, and none is taken for a child who is not there', () => {
  const { store, addClass, count } = openSchool()
  const { ids } = addClass('Otters', ['Ada'])
  saveComment(store, ids[0], 'Well done')
  store.transaction(() => eraseStudent(store, ids[0]))
  expect(count('comments')).toBe(0)
  expect(() => saveComment(store, randomUUID(), 'Who?')).toThrow('That child is no longer there.')
})
