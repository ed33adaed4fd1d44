import { isDeepStrictEqual } from 'node:util'
import { CHANGE_KINDS, type Change, type ChangeKind, type MergeCounts } from '../../../../api/backups'
import { GAME_NAMES, settingOf } from '../../../../core/games'
import { sumOf } from '../../../../core/lists'
import { compareNames, fullName, type Name } from '../../../../core/roster/names'
import type { Student } from '../../../../core/roster/student'
import { adultsOf, savedGroupsOf } from '../../planning/groups'
import { weeksOf } from '../../planning/weeks'
import { listClasses } from '../../school/classes'
import { readComforts } from '../../school/comforts'
import { readLanguages } from '../../school/languages'
import { readSettings } from '../../school/settings'
import { IN_SAMPLE } from '../../school/erasure'
import { getStudent } from '../../school/students'
import type { Store } from '../../database/store'
import { ownersIn } from './joins'
import { survivorsIn } from './matches'

/** The lessons and sets of sheets, each with all that can be edited in it. */
const RECORDS = {
  lessons: `SELECT id, json_array(status, facts_json,
    (SELECT max(edited_ms) FROM lesson_absences WHERE lesson_id = lessons.id),
    (SELECT max(edited_ms) FROM lesson_turns WHERE lesson_id = lessons.id),
    (SELECT max(edited_ms) FROM lesson_questions WHERE lesson_id = lessons.id)) AS text FROM lessons`,
  sheets: `SELECT id, json_array(lesson_id, is_put_away,
    (SELECT total(is_skipped) FROM paper_sheets WHERE set_id = paper_sets.id)) AS text FROM paper_sets`,
}

const planningOf = (store: Store, classId: string) => ({
  weeks: weeksOf(store, classId),
  groups: [adultsOf(store, classId), savedGroupsOf(store, classId)],
})

/** All that the teacher can see, but for answers. */
function pictureOf(store: Store) {
  const textsBy = (sql: string) =>
    new Map(store.all<{ id: string; text: string }>(sql).map((row) => [row.id, row.text]))
  const owners = ownersIn(store)
  for (const { student_id } of store.all<{ student_id: string }>(IN_SAMPLE)) owners.delete(student_id)
  const records = store.all<Name & { id: string }>('SELECT id, given, family FROM students')
  const enrolments = store.all<Record<'class_id' | 'student_id' | 'status', string>>('SELECT * FROM enrolments')
  return {
    owners,
    names: new Map(records.map((record) => [record.id, fullName(record)])),
    children: new Map([...new Set(owners.values())].map((id) => [id, getStudent(store, id)])),
    enrolments: Map.groupBy(enrolments, ({ student_id }) => student_id),
    comments: textsBy('SELECT student_id AS id, text FROM comments'),
    languages: readLanguages(store).students,
    comforts: readComforts(store).students,
    classes: new Map(listClasses(store).flatMap((one) => (one.isSample ? [] : [[one.id, one] as const]))),
    plans: new Map(listClasses(store).map(({ id }) => [id, planningOf(store, id)])),
    classSurvivors: survivorsIn(store, 'classes'),
    settings: readSettings(store, ''),
    lessons: textsBy(RECORDS.lessons),
    sheets: textsBy(RECORDS.sheets),
  }
}
type Picture = ReturnType<typeof pictureOf>

const change = (kind: ChangeKind, name = '', other = '', count = 0): Change => ({ kind, name, other, count })

const ifUnlike = (before: unknown, after: unknown, found: Change) => (isDeepStrictEqual(before, after) ? [] : [found])

/** Notes how things stand, and gives a function that says what has become of them. Both inside one transaction. */
export function watchChanges(store: Store): () => Omit<MergeCounts, 'changes'> {
  const before = pictureOf(store)
  store.db.exec(`
    CREATE TEMP TABLE kept_before (id TEXT PRIMARY KEY, record_id TEXT) WITHOUT ROWID;
    INSERT INTO kept_before SELECT id, answers.student_id FROM kept_answers JOIN answers USING (id) ORDER BY id`)

  return () => {
    const after = pictureOf(store)
    const lost = store.all<{ id: string; count: number }>(
      `SELECT record_id AS id, count(*) AS count FROM kept_before
       WHERE NOT EXISTS (SELECT 1 FROM kept_answers WHERE id = kept_before.id) GROUP BY record_id`,
    )
    const added = store.get<{ n: number }>(
      'SELECT count(*) AS n FROM kept_answers WHERE id NOT IN (SELECT id FROM kept_before)',
    )
    store.db.exec('DROP TABLE kept_before')

    const lostBy = new Map(lost.map(({ id, count }) => [id, count]))
    const details = [
      ...[...before.children.values()].flatMap((child) => childChanges(before, after, child, lostBy)),
      ...regroupings(before, after),
      ...classChanges(before, after),
      ...otherChanges(before, after),
    ].sort(
      (one, other) =>
        CHANGE_KINDS.indexOf(one.kind) - CHANGE_KINDS.indexOf(other.kind) || compareNames(one.name, other.name),
    )
    const knownChildren = new Set([...before.owners.keys()].map((id) => after.owners.get(id)))
    const knownClasses = [...before.classes.keys(), ...before.classSurvivors.keys()].map((id) => classNow(after, id))
    return {
      answers: added?.n ?? 0,
      students: [...after.children.keys()].filter((id) => !knownChildren.has(id)).length,
      classes: [...after.classes.keys()].filter((id) => !knownClasses.includes(id)).length,
      erased: details.filter(({ kind }) => kind === 'erased' || kind === 'erasedRecord').length,
      details,
    }
  }
}

const classNow = ({ classSurvivors }: Picture, id: string) => classSurvivors.get(id) ?? id

function childChanges(before: Picture, after: Picture, child: Student, lostBy: Map<string, number>): Change[] {
  const name = fullName(child)
  const recordIds = [...before.owners].flatMap(([id, ownerId]) => (ownerId === child.id ? [id] : []))
  const { true: erasedIds = [], false: keptIds = [] } = Object.groupBy(recordIds, (id) => `${!after.owners.has(id)}`)
  const lostOf = (ids: string[]) => sumOf(ids, (id) => lostBy.get(id) ?? 0)
  const [sparedId] = keptIds
  if (sparedId === undefined) return [change('erased', name, '', lostOf(erasedIds))]

  const found = erasedIds.map((id) =>
    change('erasedRecord', before.names.get(id), after.names.get(sparedId), lostOf([id])),
  )
  if (lostOf(keptIds) > 0) found.push(change('struck', name, '', lostOf(keptIds)))
  const now = after.children.get(after.owners.get(child.id) ?? '')
  if (!now) return found
  return [
    ...found,
    ...ifUnlike(name, fullName(now), change('renamed', name, fullName(now))),
    ...ifUnlike(child.avatar, now.avatar, change('picture', name)),
    ...ifUnlike(child.ownSet, now.ownSet, change(now.ownSet ? 'ownSet' : 'classDeck', name)),
    ...ifUnlike(child.quickMs, now.quickMs, change('speed', name)),
    ...ifUnlike(before.comments.get(child.id) ?? '', after.comments.get(now.id) ?? '', change('comment', name)),
    ...ifUnlike(new Set(before.comforts[child.id]), new Set(after.comforts[now.id]), change('comforts', name)),
    ...ifUnlike(before.languages[child.id] ?? {}, after.languages[now.id] ?? {}, change('languages', name)),
    ...listChanges(before, after, child, now.id),
  ]
}

function listChanges(before: Picture, after: Picture, child: Student, idNow: string): Change[] {
  const listsOf = ({ enrolments }: Picture, id: string) =>
    new Set(enrolments.get(id)?.flatMap((row) => (row.status === 'listed' ? [classNow(after, row.class_id)] : [])))
  const [was, is] = [listsOf(before, child.id), listsOf(after, idNow)]
  const [left, joined] = [[...was].filter((id) => !is.has(id)), [...is].filter((id) => !was.has(id))]
  const each = (kind: ChangeKind, ids: string[]) =>
    ids.map((id) => change(kind, fullName(child), after.classes.get(id)?.name))
  if (left.length === 1 && joined.length === 1) return each('moved', joined)
  return [...each('removed', left), ...each('listed', joined)]
}

/** Joins and undone joins that touch a record which was here. */
function regroupings(before: Picture, after: Picture): Change[] {
  const ownersOf = ({ classes, classSurvivors }: Picture) =>
    new Map([...[...classes.keys()].map((id) => [id, id] as const), ...classSurvivors])
  const childName = (id: string) => before.names.get(id) ?? after.names.get(id)
  const className = (id: string) => (before.classes.get(id) ?? after.classes.get(id))?.name
  const [classesBefore, classesAfter] = [ownersOf(before), ownersOf(after)]
  return [
    ...brought(before.owners, after.owners).map((ids) => change('joined', ...(ids.map(childName) as [string, string]))),
    ...brought(after.owners, before.owners, true).map((ids) =>
      change('parted', ...(ids.map(childName) as [string, string])),
    ),
    ...brought(classesBefore, classesAfter).map(([one, other]) =>
      change('classesJoined', className(one) ?? className(other), className(other) ?? className(one)),
    ),
    ...brought(classesAfter, classesBefore, true).map(([one, other]) =>
      change('classesParted', className(one), className(other)),
    ),
  ]
}

/** The pairs of owners in `apart` that have one owner in `together`. A record that `apart` lacks is its own owner. */
function brought(apart: Map<string, string>, together: Map<string, string>, mustBeThere = false): [string, string][] {
  const groups = Map.groupBy(together.keys(), (id) => together.get(id))
  return [...groups].flatMap(([ownerId = '', ids]) => {
    const owners = [ownerId, ...ids].flatMap((id) => apart.get(id) ?? [])
    const newcomers = mustBeThere ? [] : ids.filter((id) => !apart.has(id))
    const [first, ...rest] = new Set([...owners, ...newcomers])
    return first === undefined || owners.length === 0 ? [] : rest.map((id): [string, string] => [first, id])
  })
}

function classChanges(before: Picture, after: Picture): Change[] {
  return [...before.classes.values()].flatMap(({ id, name, deck, learning, isArchived }) => {
    const now = after.classes.get(classNow(after, id))
    if (!now) return []
    return [
      ...ifUnlike(name, now.name, change('classRenamed', name, now.name)),
      ...ifUnlike(isArchived, now.isArchived, change(now.isArchived ? 'archived' : 'unarchived', name)),
      ...ifUnlike(deck, now.deck, change('deck', name)),
      ...ifUnlike(learning, now.learning, change('learning', name)),
      ...(['weeks', 'groups'] as const).flatMap((kind) =>
        ifUnlike(before.plans.get(id)?.[kind], after.plans.get(now.id)?.[kind], change(kind, name)),
      ),
    ]
  })
}

function otherChanges(before: Picture, after: Picture): Change[] {
  const settings = [...GAME_NAMES.map(settingOf), 'stationOptions', 'paper', 'schoolName', 'reportSections'] as const
  return [
    ...settings.flatMap((name) => ifUnlike(before.settings[name], after.settings[name], change(name))),
    ...(['lessons', 'sheets'] as const).flatMap((kind) => {
      const count = [...before[kind]].filter(([id, text]) => (after[kind].get(id) ?? text) !== text).length
      return count > 0 ? [change(kind, '', '', count)] : []
    }),
  ]
}
