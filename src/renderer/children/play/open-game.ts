import { onUnmounted, shallowRef } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import type { SavedGame } from '../../../api/games'
import type { Player } from '../../../core/games/players'
import { call } from '../../bridge'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import { useAudience } from './audience'
import { useTurn } from './turn'

/** Loads the game for its screen, and marks it as the one to open again if the app is stopped. */
export function useOpenGame(gameId: string, show: (saved: SavedGame | null) => void): void {
  const router = useRouter()
  const school = useSchool()
  const isAtStation = useTurn() !== null
  const players = shallowRef<Player[]>([])

  async function open() {
    try {
      const saved = await call('games.load', { gameId })
      // A disk that cannot be written to is reported by the first move, where play can wait for it.
      if (!isAtStation) await school.setForPlay({ openGameId: gameId, classId: saved.classId }).catch(() => undefined)
      players.value = saved.game.state.players
      show(saved)
    } catch (error) {
      useNotices().reportOnNextPage(error)
      await router.replace({ name: 'home' })
    }
  }

  void open()
  useAudience(() => players.value)
  onUnmounted(() => show(null))
  onBeforeRouteLeave(() => school.setForPlay({ openGameId: null }).catch(() => undefined))
}
