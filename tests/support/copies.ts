import { copyFileSync } from 'node:fs'
import { expect } from 'vitest'
import { asProblem } from '../../src/main/server/problems'
import { plainNamesOf } from '../../src/main/server/backups/merge/class-names'
import { joinRecords } from '../../src/main/server/backups/merge/join-records'
import { mergedTablesOf } from '../../src/main/server/backups/merge/rules'
import { mergeFile, tryMerge } from '../../src/main/server/backups/merge/merge-file'
import { undoJoins } from '../../src/main/server/backups/merge/undo-join'
import { restore } from '../../src/main/server/backups/restore'
import { backupsFolderOf, backupsIn } from '../../src/main/server/database/backup-files'
import { listRosters } from '../../src/main/server/school/roster'
import { getStudent } from '../../src/main/server/school/students'
import { openSchool, testFolder } from './school'
import { stepOf } from './steps'

export const ignore = () => undefined

/** A school on one PC, which can be copied to another, merged and restored. */
export function openPc(folder = testFolder()) {
  const school = openSchool(folder)
  const { store } = school
  const pc = {
    ...school,
    async answer(classId, studentId, answers, options = {}) {
      for (const text of answers.split(' ')) await school.saveStep(stepOf(classId, studentId, text, options))
    },
    clone() {
      const copy = testFolder()
      store.get('SELECT 1')
      copyFileSync(store.path, copy.file('tablebrook.db'))
      const clone = openPc(copy)
      clone.clock.nowMs = school.clock.nowMs
      return clone
    },
    merge: (other) => mergeFile(store, other.store?.path ?? other, ignore, ignore),
    preview: (other) => tryMerge(store, other.store?.path ?? other, ignore, ignore),
    restore: (path) => restore(store, path, ignore, ignore),
    join: (kind, ids, isSame = true) =>
      joinRecords(store, { classes: [], students: [], [kind]: [{ ids, isSame }] }, ignore),
    unjoin: (kind, ids) => undoJoins(store, [{ kind, ids }], ignore),
    backups: () => backupsIn(backupsFolderOf(store.dataDir)),
    rosters: () =>
      Object.fromEntries(listRosters(store).map(({ name, students }) => [name, students.map(({ given }) => given)])),
    shared: () => sharedRowsOf(store),
  }
  return pc
}

/** A PC with one class, and one answer. */
export async function withOtters() {
  const pc = openPc()
  const { classId, ids } = pc.addClass('Otters', ['Ada', 'Ben'])
  await pc.answer(classId, ids[0], '7x8=54')
  return { ...pc, classId, ids }
}

/** All that two PCs should agree on after merging, in an order that does not depend on how it arrived. */
export function sharedRowsOf(store) {
  const names = [...mergedTablesOf(store).map(({ name }) => name), 'record_owners', 'fact_summaries']
  // The number after a class's name belongs to one PC.
  const plainNames = plainNamesOf(store)
  const plain = (name, row) => (name === 'classes' ? { ...row, name: plainNames.get(row.id) } : row)
  // So does the place of a date that is in the future by its clock.
  const shared = (column, value) => (column === 'last_place_ms' ? undefined : value)
  const rowsOf = (name) => store.all(`SELECT * FROM ${name}`).map((row) => JSON.stringify(plain(name, row), shared))
  return Object.fromEntries(names.map((name) => [name, rowsOf(name).sort()]))
}

export async function problemOf(work) {
  try {
    await work()
  } catch (error) {
    return asProblem(error)
  }
}

export const codeOf = async (work) => (await problemOf(work))?.data.code

/** Each merges the other as it was, and then as it has become. They must then hold the same rows. */
export async function exchange(one, other) {
  const before = one.clone()
  await one.merge(other)
  await other.merge(before)
  await one.merge(other)
  await other.merge(one)
  expect(other.shared()).toEqual(one.shared())
  return [one, other]
}

/** A merge's changes, each as its kind and whatever it names or counts. */
export const changesOf = ({ details }) => details.map((change) => Object.values(change).filter(Boolean).join(' | '))

/** The answers that count for a child, as they were typed. */
export const givenBy = ({ store }, id) =>
  store
    .all('SELECT given FROM kept_answers WHERE student_id = ? ORDER BY given', getStudent(store, id).id)
    .map(({ given }) => given)
