import { h } from 'vue'
import { factsWithDivisionsIn } from '../../../core/facts/fact-set'
import { probeQuestions, questionsOnSheet } from '../../../core/probes/questions'
import { seededRandom } from '../../../core/random'
import { call } from '../../bridge'
import { t } from '../../locales'
import { newSeed } from '../../ui/seed'
import type { Children } from '../figures'
import type { Printout } from '../printout'
import GoalSheet from './GoalSheet.vue'
import ProbeSheet from './ProbeSheet.vue'

async function probesOfEach({ schoolClass, students }: Children) {
  const each = students.map(({ id }) => call('probes.ofClass', { classId: schoolClass.id, studentId: id }))
  return (await Promise.all(each)).flat()
}

const probeSheets: Printout<{ seed: number }> = {
  kind: 'probeSheets',
  title: () => t('probes.sheets.title'),
  shelf: { group: 'practice', about: () => t('probes.sheets.about') },
  scope: 'children',
  defaults: () => ({ seed: newSeed() }),
  whenEmpty: () => t('probes.sheets.none'),
  /** Children with the same probe share a sheet, so that one key marks them all. */
  async pages(request) {
    const { schoolClass, paper, options } = request
    const sheets = new Map<string, Pick<InstanceType<typeof ProbeSheet>['$props'], 'form' | 'code' | 'questions'>>()
    const pages = (await probesOfEach(request)).flatMap(({ student, form }) => {
      const facts = factsWithDivisionsIn(form.set)
      if (facts.length === 0) return []
      const key = [form.minutes, ...facts].join()
      const sheet = sheets.get(key) ?? {
        form,
        code: `${100 + (options.seed % 900)}-${sheets.size + 1}`,
        questions: probeQuestions(facts, questionsOnSheet(form.minutes), seededRandom(options.seed, sheets.size)),
      }
      sheets.set(key, sheet)
      return () => h(ProbeSheet, { ...sheet, schoolClass, paper, student })
    })
    const keys = [...sheets.values()].map(
      (sheet) => () => h(ProbeSheet, { ...sheet, schoolClass, paper, student: null }),
    )
    return [...pages, ...keys]
  },
}

const goalGraphs: Printout = {
  kind: 'goalGraph',
  title: () => t('goals.paper.title'),
  shelf: { group: 'teacher', about: () => t('goals.paper.about') },
  scope: 'children',
  whenEmpty: () => t('goals.paper.none'),
  async pages(request) {
    const { schoolClass, paper } = request
    return (await probesOfEach(request)).flatMap((child) => {
      const { goal } = child
      return goal ? () => h(GoalSheet, { child, goal, schoolClass, paper }) : []
    })
  },
}

export const probePrintouts = [probeSheets, goalGraphs]
