import { atOnce } from '../../src/main/server/database/steps'
import * as history from '../../src/main/server/figures/history'
import * as occasions from '../../src/main/server/figures/occasions'
import * as progress from '../../src/main/server/figures/progress'
import * as making from '../../src/main/server/paper/making'

const withoutPauses =
  (read) =>
  (...inputs) =>
    atOnce(read(...inputs))

/** The server's long reads, for a test that has nothing to do between their steps. */
export const answersBehind = withoutPauses(history.answersBehind)
export const classPlan = withoutPauses(progress.classPlan)
export const classProgress = withoutPauses(progress.classProgress)
export const classTrends = withoutPauses(progress.classTrends)
export const makeSheets = withoutPauses(making.makeSheets)
export const occasionsIn = withoutPauses(occasions.occasionsIn)
export const previewSheets = withoutPauses(making.previewSheets)
export const summaryOfOccasion = withoutPauses(occasions.summaryOfOccasion)
