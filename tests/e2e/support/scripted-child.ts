import { joinRace } from '../../support/dice-racer'
import { sitAtTable } from '../../support/pairs-player'
import { joinRoom } from '../../support/room-client'
import { rightAnswerIn } from '../../support/sitting-views'
import { answerHerByScript } from './room-lead'

/** A child at a screen that is only a socket. `note(name, given)` hears of each answer that the log should hold. */
export class ScriptedChild {
  /** All that the room has sent, on every link. */
  heard = []
  screen
  table
  private token

  constructor(
    private room: { url: string; code: string; classId: string },
    public student: { id: string; given: string },
    private note,
  ) {}

  /** With the code at first, and after that with the seat's token alone. */
  async connect() {
    const { url, code } = this.room
    this.screen = await joinRoom(url, this.token ? { token: this.token } : { code }, { isPatient: true })
    this.heard.push(this.screen.heard)
    this.token ??= await this.screen.seat(this.student.id)
  }

  async practise(count, offBy) {
    const sitting = await (await this.screen.sit(this.room.classId, this.student.id)).warmUp()
    for (let given = 0; given < count;) {
      const { view } = sitting.screen
      if (view.part === 'question') this.note(this.student.given, rightAnswerIn(view) + offBy)
      given += Number(view.part === 'question')
      await sitting.answer(view.part === 'question' ? offBy : 0)
    }
  }

  answerHer(given) {
    this.note(this.student.given, given)
    return answerHerByScript(this.screen, this.student.id, given)
  }

  /** Gets the first so many questions wrong. */
  async sitCheck(missCount) {
    const sitting = await this.screen.sit(this.room.classId, this.student.id, { activity: 'check' })
    while (sitting.screen.view.part !== 'score') {
      const { view } = sitting.screen
      if (view.fact === null) await sitting.send({ type: 'next' })
      else {
        const offBy = Number(view.progress.done < missCount)
        const { wasLate } = (await sitting.answer(offBy)).view
        if (view.part === 'questions' && !wasLate) this.note(this.student.given, rightAnswerIn(view) + offBy)
      }
    }
  }

  async goToTable() {
    this.table = await sitAtTable(this.screen)
  }

  /** Makes a move of River Pairs, if the table is waiting for one. */
  async playPairs() {
    await this.table.look()
    // A computer player may have moved since that look.
    await this.table.play().catch((error) => error.message === 'staleMove' || Promise.reject(error))
    for (const [, given] of this.table.typed.get(this.student.id) ?? []) this.note(this.student.given, given)
    this.table.typed.clear()
  }

  raceToEnd = async () => (await joinRace(this.screen)).playToEnd()
}
