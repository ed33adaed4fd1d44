import { expect, test } from 'vitest'
import { range } from '../../src/core/lists'
import { monthNamed } from '../../src/main/server/import-export/answers/month-names'
import { readingsOf } from '../../src/main/server/import-export/answers/parse-date'

test.each(['en-GB', 'en-US', 'fr', 'de', 'es'])('a date is read as %s writes it, in every month', (locale) => {
  for (const month of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, year: 'numeric', timeZone: 'UTC' })
    for (const day of range(0, 11).map((index) => new Date(Date.UTC(2026, index, 21))))
      expect(readingsOf(format.format(day))['day-first']).toBe(day.toISOString().slice(0, 10))
  }
})

test('every word names the month that it named in the first release, and no other word names one', () => {
  const released = 'jan|ene f mar|mrz|mae a[pvb]r ma[yi] jun|juin jul|juil a[uog] sep o[ck]t nov d[ei]'
    .split(' ')
    .map((starts) => new RegExp(`^(?:${starts})`))
  const longer = (words: string[]) =>
    words.flatMap((word) => [...'abcdefghijklmnopqrstuvwxyz'].map((next) => word + next))
  const words = [...longer(longer(longer(['']))), ...longer(longer(['ju', 'ma']))]
  const differing = words.filter((word) => (monthNamed(word) ?? 0) !== released.findIndex((one) => one.test(word)) + 1)
  expect(differing).toEqual([])
})
