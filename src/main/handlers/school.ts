import type { schoolRoutes } from '../../api/routes/school'
import { createClass, editClass } from '../storage/classes'
import { addStudents, editStudent, listRosters, moveStudent, setRemoved } from '../storage/roster'
import { createSampleClass, removeSampleClass } from '../storage/sample-class'
import type { Handlers } from './handler'

export const schoolHandlers: Handlers<typeof schoolRoutes> = {
  'classes.list': listRosters,
  'classes.create': (store, { name, deck, students }) =>
    store.transaction(() => {
      const classId = createClass(store, name, deck)
      addStudents(store, classId, students)
      return { classId }
    }),
  'classes.rename': (store, { classId, name }) => editClass(store, classId, { name }),
  'classes.setArchived': (store, { classId, isArchived }) => editClass(store, classId, { isArchived }),
  'classes.setDeck': (store, { classId, deck }) => editClass(store, classId, { deck }),
  'classes.setLearning': (store, { classId, learning }) => editClass(store, classId, { learning }),
  'sample.create': (store, { name, students }) => ({ classId: createSampleClass(store, name, students) }),
  'sample.remove': removeSampleClass,

  'students.add': (store, { classId, students }) => addStudents(store, classId, students),
  'students.edit': (store, { studentId, name, avatar }) => editStudent(store, studentId, { ...name, avatar }),
  'students.move': (store, { studentId, classId, toClassId }) => moveStudent(store, studentId, classId, toClassId),
  'students.setRemoved': (store, { classId, studentId, isRemoved }) => setRemoved(store, classId, studentId, isRemoved),
  'students.setOwnSet': (store, { studentId, ownSet }) => editStudent(store, studentId, { ownSet }),
  'students.setQuickLimit': (store, { studentId, quickMs }) => editStudent(store, studentId, { quickMs }),
  'students.forgetTyping': (store, { studentId }) => editStudent(store, studentId, { typing: null }),
}
