import type { Router } from 'vue-router'
import type { Lesson } from '../../../api/lessons'
import type { GameName } from '../../../core/games'
import { call } from '../../bridge'

interface Game {
  activity: GameName
  gameId: string
}

export function gamePage({ activity, gameId }: Game, back: string) {
  return { name: `${activity}-led`, params: { gameId }, query: { back } }
}

/** Plays a game in the teacher's own window. It comes off the second display, so that it is never open twice. */
export async function playHere(router: Router, game: Game): Promise<void> {
  await router.push(gamePage(game, router.currentRoute.value.fullPath))
  await call('projector.setGame', { gameId: null })
}

/** Where a lesson's private pages lead back to: the lesson while it is open, and then the home screen. */
export function pageBehind({ id, status }: Lesson) {
  return status === 'ended' ? { name: 'home' } : { name: 'lesson', params: { lessonId: id } }
}

/** Whatever she was leading ends, so the screens go back to their work. */
export async function goToRoom(router: Router, { id: lessonId, classId }: Lesson): Promise<void> {
  await call('lessons.command', { lessonId, command: { type: 'open', activity: null } })
  await router.push({ name: 'room', params: { classId } })
}
