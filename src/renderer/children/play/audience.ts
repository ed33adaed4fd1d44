import { onUnmounted } from 'vue'
import type { Comfort } from '../../../core/comfort'
import { studentIdsOf, type Player } from '../../../core/games/players'
import { isTeamGame } from '../../../core/games/teams'
import { useComfort } from '../../ui/stores/comfort'
import { useLanguages } from '../../ui/stores/languages'

export const asPlayers = (studentIds: readonly string[]) =>
  studentIds.map((studentId): Player => ({ kind: 'student', studentId }))

/** Puts the screen in these children's language for as long as the component is shown. */
export function useReaders(studentIds: () => readonly string[]): void {
  const { readers } = useLanguages()
  readers.add(studentIds)
  onUnmounted(() => readers.delete(studentIds))
}

/** Gives these players what they need for as long as the component is shown. Teams read from across the room. */
export function useAudience(players: () => readonly Player[], readers = players): void {
  const comfort = useComfort()

  function request(): Comfort[] {
    return isTeamGame(players()) ? ['largerText'] : comfort.of(studentIdsOf(players()))
  }

  useReaders(() => (isTeamGame(players()) ? [] : studentIdsOf(readers())))
  comfort.requests.add(request)
  onUnmounted(() => comfort.requests.delete(request))
}
