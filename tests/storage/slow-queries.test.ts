import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { logTo } from '../../src/main/server/failure-log'
import { openSchool } from '../support/school'

test('a slow query is logged without its values or rows, and again only when it is much slower', () => {
  const { store, folder, addClass } = openSchool()
  let nowMs = 0
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => nowMs)
  onTestFinished(() => spy.mockRestore())
  addClass('Otters', ['Adaeze'])
  logTo(folder.file('tablebrook.log'))
  store.db.function('take', (ms) => (nowMs += ms))

  for (const ms of [99, 150, 160, 400]) {
    const rows = store.all('SELECT given, take(?)\n   FROM students WHERE given = ?', ms, 'Adaeze')
    expect(rows).toMatchObject([{ given: 'Adaeze' }])
  }
  const lines = readFileSync(folder.file('tablebrook.log'), 'utf8').trim().split(/\r?\n/)
  expect(lines.map((line) => line.replace(/^.*\[warn] +/, ''))).toEqual([
    'A query took 150 ms: SELECT given, take(?) FROM students WHERE given = ?',
    'A query took 400 ms: SELECT given, take(?) FROM students WHERE given = ?',
  ])
})
