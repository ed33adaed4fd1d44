import type { PrintJob } from '../../api/printing'
import type { SchoolClass } from '../../api/records'
import { fullName } from '../../core/roster/names'
import { t } from '../locales'
import type { Printout } from './printout'

/** The PDF's title too. */
export function fileNameOf(printout: Printout, { studentIds }: PrintJob, schoolClass?: SchoolClass): string {
  if (!schoolClass || printout.scope === 'none') return printout.title()
  const only = studentIds?.length === 1 && schoolClass.students.find(({ id }) => id === studentIds[0])
  return t('reports.fileName', { title: printout.title(), name: only ? fullName(only) : schoolClass.name })
}
