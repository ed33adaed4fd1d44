import { PRESETS } from '../../../src/core/facts/fact-set'
import { DEFAULT_LEARNING } from '../../../src/core/learning/settings'
import { DEFAULT_QUICK_MS } from '../../../src/core/learning/speed'
import { joinRecords } from '../../../src/main/server/backups/merge/join-records'
import { undoJoins } from '../../../src/main/server/backups/merge/undo-join'
import { createClass, editClass } from '../../../src/main/server/school/classes'
import { editStudent, enrol, moveStudent, moveUp, setRemoved } from '../../../src/main/server/school/roster'
import { eraseStudent } from '../../../src/main/server/school/students'
import { ignore } from '../copies'

/** Few, so that the PCs often hit on the same. */
const CLASS_NAMES = ['Otters', 'Owls', 'Herons', 'Voles', 'Newts']
const SETS = [PRESETS.upTo10, { ...PRESETS.upTo10, tables: [2, 7] }, { ...PRESETS.upTo10, upTo: 12 }]

export const CHILD_FIELDS = {
  family: ['', 'Lee', 'Li', 'Leigh'],
  ownSet: [null, ...SETS],
  quickMs: [DEFAULT_QUICK_MS, 6000, null],
  typing: [1, 2, 3].map((n) => ({ firstKeyMs: 500 * n, totalMs: 900 * n })),
}

export const CLASS_FIELDS = {
  deck: SETS,
  isArchived: [false, true],
  help: [DEFAULT_LEARNING.help, 'stories', 'arrays'],
  showClock: [DEFAULT_LEARNING.showClock, true],
}

const firstValuesOf = (fields) => Object.fromEntries(Object.entries(fields).map(([name, [first]]) => [name, first]))

/** A field of the record, with a value that it does not have. */
function changeTo(record, fields, pick) {
  const name = pick(Object.keys(fields))
  return { [name]: pick(fields[name].filter((value) => value !== record[name])) }
}

const freeName = ({ meant, pick }) =>
  pick(CLASS_NAMES.filter((name) => meant.classes.every((one) => one.name !== name)))

export function addClass({ store, say }, name) {
  const id = createClass(store, name, SETS[0])
  say('edit', { id, changes: { kind: 'class', name, ...firstValuesOf(CLASS_FIELDS) }, at: 0 })
  return id
}

export function addChild({ store, say }, classId, given) {
  const [{ id }] = enrol(store, classId, [{ given, family: '' }])
  const fields = firstValuesOf(CHILD_FIELDS)
  delete fields.typing
  say('edit', { id, changes: { kind: 'child', given, classId, ...fields }, at: 0 })
}

/** Each record only ever has one partner. */
function joinTwo({ world, store, meant, say, pick }, kind, candidates) {
  const joins = world.diary.filter(({ type }) => type === 'join')
  const isFree = (ids) => joins.every((join) => ids.filter((id) => join.ids.includes(id)).length !== 1)
  const ids = pick(candidates.filter(([one, other]) => one !== other && isFree([one, other])))
  if (!ids || meant.joins.some((join) => join.ids.includes(ids[0]))) return
  joinRecords(store, { classes: [], students: [], [kind]: [{ ids, isSame: true }] }, ignore)
  say('join', { kind, ids, isSame: true })
}

const pairsOf = (records) => records.flatMap((one) => records.map((other) => [one.id, other.id]))

/** What the teacher does to classes and children. A deed that finds nothing to work on does nothing. */
export const SCHOOL_DEEDS = {
  editChild({ store, say, pick, child }) {
    const changes = changeTo(child, CHILD_FIELDS, pick)
    editStudent(store, child.id, changes)
    say('edit', { id: child.id, changes })
  },

  editClass({ store, say, pick, schoolClass }) {
    const changes = changeTo(schoolClass, CLASS_FIELDS, pick)
    const { deck, isArchived, help, showClock } = { ...schoolClass, ...changes }
    editClass(store, schoolClass.id, { deck, isArchived, learning: { ...DEFAULT_LEARNING, help, showClock } })
    say('edit', { id: schoolClass.id, changes })
  },

  addChild: (desk) => addChild(desk, desk.schoolClass.id, `Newcomer${desk.world.diary.length}`),

  addClass(desk) {
    const name = freeName(desk)
    if (name) addChild(desk, addClass(desk, name), `Newcomer${desk.world.diary.length}`)
  },

  moveChild({ store, meant, say, pick, child }) {
    const classId = pick(meant.classes.filter(({ id }) => id !== child.classId))?.id
    if (!classId) return
    moveStudent(store, child.id, child.classId, classId)
    say('edit', { id: child.id, changes: { classId, [`removedFrom ${classId}`]: false } })
  },

  removeOrPutBack({ store, meant, say, pick, child }) {
    const { id, classId, isRemoved } = pick([child, ...meant.children.filter((one) => one.isRemoved)])
    setRemoved(store, classId, id, !isRemoved)
    say('edit', { id, changes: { [`removedFrom ${classId}`]: !isRemoved } })
  },

  endYear(desk) {
    const { store, say, child, schoolClass } = desk
    const name = freeName(desk)
    if (!name) return
    moveUp(store, schoolClass.id, name, [child.id])
    say('edit', { id: schoolClass.id, changes: { name } })
    say('edit', { id: child.id, changes: { [`removedFrom ${schoolClass.id}`]: true } })
  },

  joinChildren: (desk) => joinTwo(desk, 'students', pairsOf(desk.classmates)),
  joinClasses: (desk) => joinTwo(desk, 'classes', pairsOf(desk.meant.classes)),

  undoJoin({ store, meant, say, pick }) {
    const { kind, ids } = pick(meant.joins.filter((join) => join.kind === 'students')) ?? {}
    if (!ids) return
    undoJoins(store, [{ kind, ids }], ignore)
    say('join', { kind, ids, isSame: false })
  },

  /** She means the child whom she sees: both records, if they are joined on this PC now. */
  erase({ store, meant, say, child }) {
    eraseStudent(store, child.id)
    say('erase', { ids: meant.joins.find(({ ids }) => ids[0] === child.id)?.ids ?? [child.id] })
  },
}
