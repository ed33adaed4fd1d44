import { h } from 'vue'
import { homeNoteOf } from '../../../core/learning/home-note'
import { progressOfEach } from '../figures'
import { listedAs } from '../listing'
import type { Printout } from '../printout'
import HomeNote from './HomeNote.vue'

export const homeNotes: Printout = {
  ...listedAs('home', 'home'),
  scope: 'children',
  async pages(request) {
    const { schoolClass, paper } = request
    return (await progressOfEach(request)).map(({ student, progress }) => () => {
      const note = homeNoteOf({ student, progress }, student.ownSet ?? schoolClass.deck)
      return h(HomeNote, { student, note, days: progress.days, schoolClass, paper })
    })
  },
}
