import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { chooseAvatar, STUDENT_AVATARS } from '../../src/core/roster/avatars'
import { compareNames, matchKey, nextYearsName, readNameList, tidy } from '../../src/core/roster/names'
import { distinctionOf } from '../../src/core/roster/student'
import { safeFileName } from '../../src/main/server/files'
import { SEEDED } from '../support/games'

test.each([
  ['Ada', 'Ada', ''],
  ['  Ada \u00a0 Okoro ', 'Ada', 'Okoro'],
  ['Jan van der Berg', 'Jan', 'van der Berg'],
  ['Smith, Mary Jane', 'Mary Jane', 'Smith'],
  ['12. Ada Okoro', 'Ada', 'Okoro'],
  ['3)Ada', 'Ada', ''],
  ['4\tAda\tOkoro', 'Ada', 'Okoro'],
  ['• Ada', 'Ada', ''],
  ['Ada,', 'Ada', ''],
  ['Zoe\u0308 O’Neill-Núñez', 'Zoë', 'O’Neill-Núñez'],
  ['李伟', '李伟', ''],
  ['\u202bنور حداد\u202c', 'نور', 'حداد'],
  ['علی\u200cرضا', 'علی\u200cرضا', ''],
  ['<b>Bo</b> =1+1', '<b>Bo</b>', '=1+1'],
])('the line %j', (line, given, family) => {
  expect(readNameList(line).names).toEqual([{ given, family }])
})

test.each([
  ['Year 3 Otters', 'Year 4 Otters'],
  ['3b 2025/26', '4b 2026/27'],
  ['Year 3/4', 'Year 4/5'],
  ['Room 12', 'Room 12'],
  ['CE2 A', 'CE2 A'],
  ['Otters', 'Otters'],
])('next year, %s is offered the name %s', (name, next) => {
  expect(nextYearsName(name)).toBe(next)
})

test('any text gives tidy names with a given part', async () => {
  await fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(' ', ',', '\t', '\n', '1')),
      }),
      (text) => {
        for (const { given, family } of readNameList(text).names) {
          expect(given).not.toBe('')
          expect([tidy(given), tidy(family)]).toEqual([given, family])
        }
      },
    ),
    { ...SEEDED, numRuns: 2000 },
  )
})

test('names match across case and encoding, and sort across accents', () => {
  expect(matchKey('ZOE\u0308  B')).toBe(matchKey('zoë b'))
  expect(matchKey('O’Weiß - Li')).toBe(matchKey("o'WEISS-li"))
  expect(matchKey('Zoë')).not.toBe(matchKey('Zoe'))
  expect(['Zak', 'Émile', 'ada', 'Finn'].sort(compareNames)).toEqual(['ada', 'Émile', 'Finn', 'Zak'])
})

test('a child is told apart by the least that does it', () => {
  const group = ['Ada Okoro', 'Sam Pike', 'Sam Reed', 'sam reed'].map((name, id) => ({
    id,
    ...readNameList(name).names[0],
  }))
  expect(group.map((one) => distinctionOf(one, group))).toEqual(['given-name', 'full-name', 'avatar', 'avatar'])
})

test('avatars repeat only when all are taken, and then not for a namesake', () => {
  const taken = []
  while (taken.length < STUDENT_AVATARS.length) taken.push(chooseAvatar(taken, []))
  expect(new Set(taken).size).toBe(STUDENT_AVATARS.length)
  expect(chooseAvatar(taken, ['fox'], 'fox')).not.toBe('fox')
  expect(chooseAvatar(['fox'], [], 'owl')).toBe('owl')
})

test('a name is only text in a file name', () => {
  expect(safeFileName('../../3/B: "Otters"?')).toBe('3 B Otters')
})
