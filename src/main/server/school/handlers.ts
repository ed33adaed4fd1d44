import { Problem } from '../../../api/problem'
import type { SchoolClass } from '../../../api/records'
import type { schoolRoutes } from '../../../api/routes/school'
import { isTeacher } from '../access'
import type { Store } from '../database/store'
import type { Handlers } from '../handler'
import { roomOf } from '../room/hosting'
import { classForScreen, comfortsForScreen } from '../room/present'
import { changePlaySettings, settingsOf } from './caller-settings'
import { createClass, editClass, findClassNamed, listClasses } from './classes'
import { readComforts, setComfort } from './comforts'
import { importByCommand, importList, latestImport, undoImport } from './list-import'
import { inClass, planImport } from './list-matching'
import { editStudent, listRosters, moveStudent, moveUp, setRemoved } from './roster'
import { createSampleClass, removeSampleClass } from './sample-class'
import { writeSettings } from './settings'
import { studentsOf } from './students'

/** The children's screens need only those who can play. */
function forChildren(schoolClass: SchoolClass): SchoolClass {
  return { ...schoolClass, students: schoolClass.isArchived ? [] : schoolClass.students, removedStudents: [] }
}

function requireClassNamed(store: Store, name: string) {
  const found = findClassNamed(store, name)
  if (found) return { id: found.id, name: found.name, studentCount: studentsOf(store, found.id).length }
  const names = listClasses(store).map((other) => `"${other.name}"`)
  const others = names.length > 0 ? `the classes are ${names.join(', ')}` : 'this data folder has no classes'
  throw new Problem('badCommand', { detail: `There is no class called "${name}"; ${others}` })
}

export const schoolHandlers: Handlers<typeof schoolRoutes> = {
  'classes.list': (store, _input, context) => {
    if (context.caller.kind === 'room') return [classForScreen(store, context.caller)]
    return isTeacher(context) ? listRosters(store) : listRosters(store).map(forChildren)
  },
  'classes.create': (store, { name, deck, students }) =>
    store.transaction(() => {
      const classId = createClass(store, name, deck)
      importList(store, inClass(store, classId, students), deck)
      return { classId }
    }),
  'classes.rename': (store, { classId, name }) => editClass(store, classId, { name }),
  'classes.setArchived': (store, { classId, ...changes }) => editClass(store, classId, changes),
  'classes.moveUp': (store, { classId, name, leaverIds }) => moveUp(store, classId, name, leaverIds),
  'classes.setDeck': (store, { classId, deck }) => editClass(store, classId, { deck }),
  'classes.setLearning': (store, { classId, learning }) => editClass(store, classId, { learning }),
  'command.findClass': (store, { name }) => requireClassNamed(store, name),
  'sample.create': (store, { name, students }) => ({ classId: createSampleClass(store, name, students) }),
  'sample.remove': removeSampleClass,

  'lists.match': (store, { classId, students }) => planImport(store, inClass(store, classId, students)),
  'lists.import': (store, { students, deck }) => importList(store, students, deck),
  'command.importRoster': (store, { students, matches }) => importByCommand(store, students, matches),
  'lists.latest': (store, { classId }) => latestImport(store, classId),
  'lists.undo': (store, { importId }) => undoImport(store, importId),

  'students.add': (store, { classId, students }) => importList(store, inClass(store, classId, students)),
  'students.edit': (store, { studentId, name, avatar }) => editStudent(store, studentId, { ...name, avatar }),
  'students.move': (store, { studentId, classId, toClassId }) => moveStudent(store, studentId, classId, toClassId),
  'students.setRemoved': (store, { classId, studentId, isRemoved }) => setRemoved(store, classId, studentId, isRemoved),
  'students.setOwnSet': (store, { studentId, ownSet }) => editStudent(store, studentId, { ownSet }),
  'students.setQuickLimit': (store, { studentId, quickMs }) => editStudent(store, studentId, { quickMs }),
  'students.forgetTyping': (store, { studentId }) => editStudent(store, studentId, { typing: null }),

  'comfort.list': (store, _input, { caller }) =>
    caller.kind === 'room' ? comfortsForScreen(store, caller) : readComforts(store),
  'comfort.set': (store, change, { server }) => {
    setComfort(store, change)
    roomOf(server)?.tellScreens()
  },

  'settings.get': (_store, _input, context) => settingsOf(context),
  'settings.setForPlay': (_store, changes, context) => changePlaySettings(context, changes),
  'settings.setForTeacher': writeSettings,
}
