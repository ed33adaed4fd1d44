import { onUnmounted } from 'vue'
import type { Comfort } from '../../../core/comfort'
import { studentIdsOf, type Player } from '../../../core/games/players'
import { isTeamGame } from '../../../core/games/teams'
import { useComfort } from '../../ui/stores/comfort'

export const asPlayers = (studentIds: readonly string[]) =>
  studentIds.map((studentId): Player => ({ kind: 'student', studentId }))

/** Gives these players what they need for as long as the component is shown. Teams read from across the room. */
export function useAudience(players: () => readonly Player[]): void {
  const comfort = useComfort()

  function request(): Comfort[] {
    return isTeamGame(players()) ? ['largerText'] : comfort.of(studentIdsOf(players()))
  }

  comfort.requests.add(request)
  onUnmounted(() => comfort.requests.delete(request))
}
