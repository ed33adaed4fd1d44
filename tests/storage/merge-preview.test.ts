import { copyFileSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CHANGE_KINDS } from '../../src/api/backups'
import { Problem } from '../../src/api/problem'
import { PRESETS } from '../../src/core/facts/fact-set'
import { DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { range } from '../../src/core/lists'
import { NO_WRONG_TRIES } from '../../src/core/pin/pin'
import { copySentence } from '../../src/main/cli/merge-report'
import { backUpAs, backUpTo } from '../../src/main/server/backups/backups'
import { mergeFile, tryMerge } from '../../src/main/server/backups/merge/merge-file'
import { correct } from '../../src/main/server/record/corrections'
import { editClass } from '../../src/main/server/school/classes'
import { saveComment } from '../../src/main/server/print/comments'
import { writePin } from '../../src/main/server/lock/pin'
import { editStudent, moveStudent, setRemoved } from '../../src/main/server/school/roster'
import { writeSettings } from '../../src/main/server/school/settings'
import { eraseStudent } from '../../src/main/server/school/students'
import { changeText } from '../../src/renderer/teacher/backups/wording'
import { changesOf, codeOf, ignore, openPc, withOtters } from '../support/copies'
import { DAY_MS, testFolder } from '../support/school'

test('a preview names each change, changes nothing itself, and is what the merge then does', async () => {
  const school = openPc()
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben', 'Cy', 'Dev', 'Eve', 'Evie', 'Flo'])
  const [ada, ben, cy, dev, eve, evie, flo] = ids
  const owls = school.addClass('Owls', []).classId
  await school.answer(classId, ben, '7x8=54 6x7=42')
  await school.answer(classId, flo, '7x8=56')
  const home = school.clone()
  const { store } = home
  editStudent(store, ada, { given: 'Adaeze', ownSet: PRESETS.twoFiveTen })
  saveComment(store, ada, 'Well done')
  eraseStudent(store, ben)
  moveStudent(store, cy, classId, owls)
  setRemoved(store, classId, dev, true)
  home.join('students', [eve, evie])
  const occasionId = store.get('SELECT id FROM sittings WHERE student_id = ?', flo).id
  correct(store, { classId, occasionId, studentId: flo, toStudentId: null })
  editClass(store, classId, { deck: PRESETS.upTo12, learning: { ...DEFAULT_LEARNING, showClock: true } })
  editClass(store, owls, { name: 'Hawks', isArchived: true })
  writeSettings(store, { paper: 'letter' })
  await home.answer(classId, ada, '2x2=4')

  const bytes = readFileSync(school.store.path)
  const preview = await school.preview(home)
  expect(preview).toMatchObject({ answers: 1, students: 0, classes: 0, erased: 1 })
  expect(changesOf(preview)).toEqual([
    'erased | Ben | 2',
    'joined | Eve | Evie',
    'classRenamed | Owls | Hawks',
    'archived | Owls',
    'deck | Otters',
    'learning | Otters',
    'renamed | Ada | Adaeze',
    'renamed | Evie | Eve',
    'moved | Cy | Hawks',
    'removed | Dev | Otters',
    'picture | Evie',
    'ownSet | Ada',
    'comment | Ada',
    'struck | Flo | 1',
    'paper',
  ])
  expect([readFileSync(school.store.path).equals(bytes), school.backups()]).toEqual([true, []])
  expect(await school.merge(home)).toEqual({ ...preview, backupPath: school.backups()[0].path })
})

test('a merge erases nobody whom she was not shown', async () => {
  const school = await withOtters()
  const home = school.clone()
  const { details } = await school.preview(home)
  eraseStudent(home.store, school.ids[0])
  expect(await codeOf(() => mergeFile(school.store, home.store.path, ignore, ignore, details))).toBe('copyChanged')
  expect(school.rosters()).toEqual({ Otters: ['Ada', 'Ben'] })
})

test.each(CHANGE_KINDS)('the window has a whole sentence for the change %s', (kind) => {
  expect(changeText({ kind, name: 'Ada', other: 'Ben', count: 2 })).toMatch(/^[A-Z2][^{}|]* [^{}|]*\.$/)
})

describe('a folder of copies', () => {
  /** A lab PC with an id of its own, and one more answer. */
  async function labPc(school, number) {
    const pc = school.clone()
    pc.store.run(`UPDATE pcs SET fingerprint = 'the school PC'`)
    await pc.answer(school.classId, school.ids[1], `2x2=${number}`)
    return pc
  }

  test('from fifteen PCs is one merge, says how old each is, and is undone by one restore', async () => {
    const [school, second] = [await withOtters(), testFolder()]
    const before = school.shared()
    for (const number of range(1, 15)) {
      const pc = await labPc(school, number)
      pc.clock.nowMs += number * DAY_MS
      await backUpTo(pc.store, { role: 'second', path: second.path })
    }
    const { answers, copies, backupPath } = await school.merge(second.path)
    expect([answers, new Set(copies.map(({ whose }) => whose)).size]).toEqual([15, 15])
    const days = copies.map(({ timeMs }) => Math.round((timeMs - school.clock.nowMs) / DAY_MS))
    expect(days.sort((one, other) => one - other)).toEqual(range(1, 15))
    expect(school.backups().map(({ path }) => path)).toEqual([backupPath])
    await school.restore(backupPath)
    expect(school.shared()).toEqual(before)
  })

  test('gives a PC’s latest backup, and an earlier one only for work that the latest lacks', async () => {
    const [school, second] = [await withOtters(), testFolder()]
    const pc = await labPc(school, 1)
    const backUp = () => backUpTo(pc.store, { role: 'second', path: second.path })
    await backUp()
    const morning = testFolder().file('morning.db')
    await backUpAs(pc.store, morning)
    await pc.answer(school.classId, school.ids[0], '3x3=9')
    await backUp()
    // The PC is put back as it was each night.
    pc.store.close()
    copyFileSync(morning, pc.store.path)
    await pc.answer(school.classId, school.ids[0], '4x4=16')
    await backUp()
    const { answers, copies } = await school.merge(second.path)
    expect([answers, copies.length]).toEqual([3, 2])
  })

  test('names the copies that are damaged or locked, and merges the rest', async () => {
    const [school, stick] = [await withOtters(), testFolder()]
    const locked = await labPc(school, 1)
    writePin(locked.store, { pinHash: 'another', recoveryHash: 'another', ...NO_WRONG_TRIES })
    await backUpAs(locked.store, stick.file('PC 1.db'))
    await backUpAs((await labPc(school, 2)).store, stick.file('PC 2.db'))
    writeFileSync(stick.file('PC 3.db'), readFileSync(stick.file('PC 2.db')).subarray(0, 20_000))
    mkdirSync(stick.file('PC 10'))
    copyFileSync((await labPc(school, 10)).store.path, stick.file('PC 10/tablebrook.db'))
    for (const name of ['Thumbs.db', 'notes.txt']) stick.write(name, 'not a copy')
    const noon = new Date('2026-03-07T12:00')
    utimesSync(stick.file('PC 2.db'), noon, noon)

    const refuse = () => {
      throw new Problem('wrongCopyPin')
    }
    for (const merge of [tryMerge, mergeFile]) {
      const { answers, copies } = await merge(school.store, stick.path, refuse, ignore)
      expect([answers, ...copies.map(({ whose, problem }) => `${whose} ${problem?.code ?? 'is in'}`)]).toEqual([
        2,
        'PC 1.db wrongCopyPin',
        'PC 2.db is in',
        'PC 3.db truncatedCopy',
        'PC 10 is in',
      ])
      expect(copySentence(copies[1], noon.getTime() + 3 * DAY_MS)).toMatch(
        /^Merged PC 2.db: made 2026-03-07 \(3 days old\), latest answer 2026-03-1\d\.$/,
      )
    }
  })

  test('is refused if it holds none that can be used, and no backup is spent on it', async () => {
    const [school, stick] = [await withOtters(), testFolder()]
    expect(await codeOf(() => school.merge(stick.path))).toBe('noCopiesInFolder')
    stick.write('empty.db', '')
    expect([await codeOf(() => school.merge(stick.path)), school.backups()]).toEqual(['emptyCopy', []])
  })
})
