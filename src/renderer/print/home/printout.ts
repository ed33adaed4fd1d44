import { h } from 'vue'
import { atEndOf, during } from '../../../core/learning/growth'
import { homeNoteOf } from '../../../core/learning/home-note'
import { progressOfEach } from '../figures'
import { forHome } from '../in-language'
import { listedAs } from '../listing'
import { periodIn, periodLine, type PeriodOptions } from '../period'
import PeriodChoice from '../PeriodChoice.vue'
import type { Printout } from '../printout'
import HomeNote from './HomeNote.vue'

export const homeNotes: Printout<PeriodOptions> = {
  ...listedAs('home', 'home'),
  scope: 'children',
  controls: PeriodChoice,
  async pages(request) {
    const { schoolClass, paper } = request
    const period = periodIn(request.options)
    const rows = await progressOfEach(request, atEndOf(period))
    const inPeriod = period.from ? await progressOfEach(request, during(period)) : rows
    return rows.map(({ student, progress }, index) =>
      forHome(student.id, () => {
        const note = homeNoteOf({ student, progress }, student.ownSet ?? schoolClass.deck, inPeriod[index]?.progress)
        return h(HomeNote, { student, note, progress, days: periodLine(period, progress.days), schoolClass, paper })
      }),
    )
  },
}
