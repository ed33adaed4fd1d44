import { FileText, Play, Printer } from '@lucide/vue'
import type { Router } from 'vue-router'
import type { FactKey } from '../../../core/facts/fact'
import type { Player } from '../../../core/games/players'
import type { Remedy } from '../../../core/learning/remedies'
import { QUESTION_COUNTS } from '../../../core/paper/questions'
import { call } from '../../bridge'

export interface GroupWork {
  classId: string
  studentIds: string[]
  deck: FactKey[]
  work: Remedy['work']
}

export const WORK_ICONS = { game: Play, sheets: Printer, 'short-sheets': FileText }

const [SHORTEST_SHEET] = QUESTION_COUNTS

/** Deals a group's game, or prints its sheets. A child who is alone gets a computer to play against. */
export async function startWork(router: Router, { classId, studentIds, deck, work }: GroupWork, back: string) {
  if (work !== 'game') {
    const length = work === 'short-sheets' && { count: SHORTEST_SHEET, facts: deck.slice(0, SHORTEST_SHEET).join() }
    const query = { studentIds: studentIds.join(), facts: deck.join(), ...length, print: 'now' }
    return router.push({ name: 'paper', params: { classId }, query })
  }
  const players: Player[] = studentIds.map((studentId) => ({ kind: 'student', studentId }))
  if (players.length === 1) players.push({ kind: 'computer', level: 'gentle' })
  const { gameId } = await call('games.deal', { activity: 'pairs', classId, players, facts: deck })
  return router.push({ name: 'pairs', params: { gameId }, query: { back } })
}
