import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { eraseEverywhere } from '../../src/main/server/backups/erasing'
import { backUpIfDue } from '../../src/main/server/backups/backups'
import { joinRecords } from '../../src/main/server/backups/merge/join-records'
import { likelyMatchesOf } from '../../src/main/server/backups/merge/likely-matches'
import { joinsInForce, undoJoins } from '../../src/main/server/backups/merge/undo-join'
import { contentsOf } from '../../src/main/server/backups/other-copy'
import { lookInside } from '../../src/main/server/backups/restore'
import { summariesOf } from '../../src/main/server/figures/summaries'
import { correct } from '../../src/main/server/record/corrections'
import { commentsIn, saveComment } from '../../src/main/server/print/comments'
import { editStudent, listRosters, setRemoved } from '../../src/main/server/school/roster'
import { getStudent } from '../../src/main/server/school/students'
import { answersByChild } from '../fixtures/fixture'
import { changesOf, codeOf, exchange, givenBy, ignore, openPc } from '../support/copies'
import { filesHolding, root } from '../support/files'
import { DAY_MS, testFolder } from '../support/school'

describe('a wrong join', () => {
  async function classmates() {
    const school = openPc()
    const { classId, ids } = school.addClass('Otters', ['Ada Zabriskie', 'Ben Quillon'])
    await school.answer(classId, ids[0], '7x8=56')
    await school.answer(classId, ids[1], '7x8=54 6x7=42')
    editStudent(school.store, ids[1], { ownSet: PRESETS.twoFiveTen })
    saveComment(school.store, ids[1], 'Ben tries hard')
    return { school, classId, ids }
  }

  test('is undone: each child has their own answers, figures, set and comment again', async () => {
    const { school, classId, ids } = await classmates()
    const { store } = school
    const seen = () => [listRosters(store), commentsIn(store, classId), ids.map((id) => summariesOf(store, id))]
    const before = seen()
    school.join('students', ids)
    expect([school.rosters(), givenBy(school, ids[0])]).toEqual([{ Otters: ['Ada'] }, ['42', '54', '56']])
    expect(joinsInForce(store)).toMatchObject([{ kept: 'Ada Zabriskie', other: 'Ben Quillon', answers: 2 }])
    school.unjoin('students', ids)
    expect([seen(), joinsInForce(store)]).toEqual([before, []])
    expect(await codeOf(() => school.unjoin('students', ids))).toBe('noSuchJoin')
  })

  test.each([0, 1])('with a leaver (record %i) leaves each on or off the list as they were', async (leaver) => {
    const { school, classId, ids } = await classmates()
    setRemoved(school.store, classId, ids[leaver], true)
    const before = listRosters(school.store)
    school.join('students', ids)
    expect(school.rosters()).toEqual({ Otters: ['Ada'] })
    const home = school.clone()
    home.unjoin('students', ids)
    for (const { store } of await exchange(school, home)) expect(listRosters(store)).toEqual(before)
  })

  test('does not come back from a PC that still has it, until she joins them again', async () => {
    const { school, ids } = await classmates()
    school.join('students', ids)
    const home = school.clone()
    school.unjoin('students', ids)
    expect(changesOf(await home.preview(school))).toContain('parted | Ada Zabriskie | Ben Quillon')
    for (const pc of await exchange(school, home)) expect(givenBy(pc, ids[1])).toEqual(['42', '54'])
    home.join('students', ids)
    for (const pc of await exchange(school, home)) expect(pc.rosters()).toEqual({ Otters: ['Ada'] })
  })

  test.each([
    ['kept', 0, 'Zabriskie', 'Ben', ['42', '54']],
    ['other', 1, 'Quillon', 'Ada', ['56']],
  ])('does not carry an erasure of the %s record to the classmate', async (_which, erased, family, spared, given) => {
    const { school, ids } = await classmates()
    const home = school.clone()
    school.join('students', ids)
    await backUpIfDue(school.store)
    await eraseEverywhere(home.store, ids[erased])
    for (const pc of await exchange(school, home)) {
      expect([pc.rosters(), givenBy(pc, ids[1 - erased])]).toEqual([{ Otters: [spared] }, given])
      expect(filesHolding(pc.folder.path, family)).toEqual([])
    }
    await school.restore(school.backups().find(({ reason }) => reason === 'daily').path)
    expect([school.rosters(), givenBy(school, ids[1 - erased])]).toEqual([{ Otters: [spared] }, given])
  })

  test('that the first release made can be undone too', () => {
    const folder = testFolder()
    copyFileSync(join(root, 'tests', 'fixtures', 'format-9.db'), folder.file('tablebrook.db'))
    const { store } = openPc(folder)
    const joins = joinsInForce(store)
    const given = () => joins[0].ids.map((id) => givenBy({ store }, id))
    expect(given()).toEqual([
      [null, '42'],
      [null, '42'],
    ])
    undoJoins(store, joins, ignore)
    expect(given()).toEqual(expect.arrayContaining([[null], ['42']]))
  })
})

test('erasing a child whom she sees as one erases both records, on every PC', async () => {
  const school = openPc()
  const { ids } = school.addClass('Otters', ['Ada', 'Ada O', 'Ben'])
  const home = school.clone()
  school.join('students', ids.slice(0, 2))
  await eraseEverywhere(school.store, ids[0])
  for (const pc of await exchange(school, home)) expect(pc.rosters()).toEqual({ Otters: ['Ben'] })
})

describe('a class that was typed on both PCs', () => {
  async function merged(homeIsLaterBy = DAY_MS) {
    const [school, home] = [openPc(), openPc()]
    home.clock.nowMs += homeIsLaterBy
    const ours = school.addClass('Otters', ['Ada Okoro', 'Ben Lee', 'Cy Das'])
    const theirs = home.addClass('Otters', ['Abe Ames', 'Ben Lee', 'Cy Das', 'Ada Okoro'])
    // Abe has the picture that she gave to Ada.
    editStudent(home.store, theirs.ids[0], { avatar: getStudent(school.store, ours.ids[0]).avatar })
    setRemoved(school.store, ours.classId, ours.ids[2], true)
    await school.answer(ours.classId, ours.ids[0], '7x8=54')
    await home.answer(theirs.classId, theirs.ids[3], '7x8=56 6x7=42')
    const hers = listRosters(school.store)[0]
    school.clock.nowMs = home.clock.nowMs += 2 * DAY_MS
    await school.merge(home)
    return { school, home, ours, theirs, hers }
  }

  /** As the dialog does, with every pair ticked. */
  function joinAsOffered({ store }) {
    const [{ classes, children }] = likelyMatchesOf(store)
    const students = children.map(({ records }) => ({ ids: records.map(({ student }) => student.id), isSame: true }))
    const all = { classes: [{ ids: classes.map(({ id }) => id), isSame: true }], students }
    joinRecords(store, all, ignore)
    return Object.entries(all).flatMap(([kind, verdicts]) => verdicts.map(({ ids }) => ({ kind, ids })))
  }

  test.each([DAY_MS, -DAY_MS])('keeps her class’s name, her pictures and her leaver (%i ms apart)', async (apartMs) => {
    const { school, home, ours, hers } = await merged(apartMs)
    expect(listRosters(school.store)).toMatchObject([hers, { name: 'Otters (2)' }])
    joinAsOffered(school)
    for (const { store } of await exchange(school, home)) {
      const [{ name, students, removedStudents }, ...others] = listRosters(store)
      expect([name, others, removedStudents]).toEqual(['Otters', [], hers.removedStudents])
      expect(students).toMatchObject([{ given: 'Abe' }, ...hers.students])
      expect(new Set(students.map(({ avatar }) => avatar)).size).toBe(3)
      expect(givenBy({ store }, ours.ids[0])).toEqual(['42', '54', '56'])
    }
  })

  test('is as it was once that join is undone', async () => {
    const { school } = await merged()
    const before = [school.rosters(), answersByChild(school.store)]
    undoJoins(school.store, joinAsOffered(school), ignore)
    expect([school.rosters(), answersByChild(school.store)]).toEqual(before)
  })

  test('has no struck answer counted in the backup and join dialogs', async () => {
    const { school, home, theirs } = await merged()
    const { store } = school
    const [studentId, classId] = [theirs.ids[3], theirs.classId]
    await school.answer(classId, studentId, '2x2=4')
    for (const { id } of store.all(`SELECT sitting_id AS id FROM answers WHERE fact IN ('6x7', '2x2')`)) {
      correct(store, { classId, occasionId: id, studentId, toStudentId: null })
    }
    expect(contentsOf(store)).toMatchObject({ answers: 2, classes: [{ answers: 1 }, { answers: 1 }] })
    expect(await lookInside(store, home.store.path, ignore)).toMatchObject({ answersLacking: 1 })
    const [{ children }] = likelyMatchesOf(store)
    expect(children.find(({ records }) => records[1].student.id === studentId).records).toMatchObject([
      { answers: 1 },
      { answers: 1 },
    ])
    joinAsOffered(school)
    expect(joinsInForce(store).find(({ ids }) => ids.includes(studentId)).answers).toBe(1)
  })
})
