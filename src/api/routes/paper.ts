import { z } from 'zod'
import {
  markedSheet,
  marks,
  sheetOrder,
  type FoundSheet,
  type PrintedSet,
  type SetEntry,
  type SheetSet,
} from '../paper'
import { id } from '../values'
import { inClass, route } from './route'

const ofSet = z.object({ setId: id })
const ofSheet = z.object({ sheetId: id })

export const paperRoutes = {
  'paper.preview': route('teacher', sheetOrder),
  'paper.make': route('teacher', sheetOrder),
  'paper.sets': route('teacher', inClass),
  'paper.set': route('teacher', ofSet),
  'paper.find': route('teacher', inClass.extend({ code: z.string().max(100) })),
  'paper.putAway': route('teacher', ofSet.extend({ isPutAway: z.boolean() })),
  'paper.useInLesson': route('teacher', ofSet.extend({ lessonId: id })),
  'paper.keepDraft': route('teacher', ofSheet.extend({ marks: marks.nullable() })),
  'paper.mark': route('teacher', markedSheet),
  'paper.unmark': route('teacher', ofSheet),
  'paper.skip': route('teacher', ofSheet),
}

export interface PaperOutputs {
  'paper.preview': PrintedSet
  'paper.make': { setId: string; isNew: boolean }
  'paper.sets': SetEntry[]
  'paper.set': SheetSet
  'paper.find': FoundSheet
}
