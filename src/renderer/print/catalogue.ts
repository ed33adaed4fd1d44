import { effortCertificates, tableCertificates } from './certificates/printouts'
import { classChecks } from './checks/printout'
import { homeNotes } from './home/printout'
import { lessonPrintouts } from './lessons/printouts'
import { classOverview } from './overview/printout'
import { planForAssistant } from './plan/printout'
import { plainText } from './plain-text'
import type { Printout } from './printout'
import { probePrintouts } from './probes/printouts'
import { realGames } from './real-games/printouts'
import { recoverySheet } from './recovery/printouts'
import { studentReports } from './report/printout'
import { schoolPage } from './school/printout'
import { worksheets } from './worksheets/worksheets'

// Each printout has options of its own type, which it alone reads.
export const allPrintouts = [
  planForAssistant,
  ...lessonPrintouts,
  recoverySheet,
  worksheets,
  studentReports,
  classOverview,
  classChecks,
  schoolPage,
  homeNotes,
  tableCertificates,
  effortCertificates,
  plainText,
  ...realGames,
  ...probePrintouts,
] as unknown as Printout[]

export function printoutOfKind(kind: unknown): Printout | undefined {
  return allPrintouts.find((printout) => printout.kind === kind)
}
