import { h } from 'vue'
import type { StudentProgress } from '../../api/records'
import type { Paper } from '../../api/settings'
import { call } from '../call'
import { t } from '../locales'
import { fullLabel } from '../locales/format'
import ClassOverview from './ClassOverview.vue'
import PaperSheet from './PaperSheet.vue'
import type { ClassRequest, Printout } from './printout'
import StudentReport from './StudentReport.vue'

async function entriesFor({ schoolClass, students }: ClassRequest<object>): Promise<StudentProgress[]> {
  const entries = await call('progress.ofClass', { classId: schoolClass.id, studentId: null })
  return entries.filter(({ student }) => students.some(({ id }) => id === student.id))
}

/** A row is two lines of text high, and more only for a very long name. */
const LINES_A_PAGE: Record<Paper, number> = { a4: 44, letter: 40 }
const LETTERS_A_LINE = 16

const studentReports: Printout = {
  kind: 'students',
  scope: 'children',
  title: () => t('reports.kinds.students.title'),
  shelf: { group: 'reports', about: () => t('reports.kinds.students.about') },
  async pages(request) {
    const { schoolClass, paper } = request
    return (await entriesFor(request)).map((entry) => () => h(StudentReport, { entry, schoolClass, paper }))
  },
}

const classOverview: Printout = {
  kind: 'class',
  scope: 'class',
  title: () => t('reports.kinds.class.title'),
  shelf: { group: 'reports', about: () => t('reports.kinds.class.about') },
  async pages(request) {
    const { schoolClass, paper } = request
    const entries = await entriesFor(request)
    const all: StudentProgress[][] = []
    let linesLeft = 0
    for (const entry of entries) {
      const lines = Math.max(2, Math.ceil(fullLabel(entry.student, schoolClass.students).length / LETTERS_A_LINE))
      if (lines > linesLeft) {
        all.push([])
        linesLeft = LINES_A_PAGE[paper]
      }
      all.at(-1)?.push(entry)
      linesLeft -= lines
    }
    return all.map((rows, index) => {
      const pageLabel = t('report.page', { page: index + 1, pages: all.length })
      return () => h(ClassOverview, { entries, rows, schoolClass, paper, pageLabel })
    })
  },
}

/** What the speed of the others is measured against. It is on no shelf. */
const plainText: Printout<{ texts: string[] }> = {
  kind: 'plainText',
  scope: 'none',
  title: () => t('app.name'),
  pages: ({ paper, options }) => options.texts.map((text) => () => h(PaperSheet, { paper, bare: true }, () => text)),
}

export const printouts = [studentReports, classOverview, plainText]
