import { onBeforeUnmount } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import type { GameDetails } from '../../../api/games'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import { useAudience } from './audience'
import type { useGameSession } from './game-session'
import { useTurn } from './turn'

type Session = Pick<ReturnType<typeof useGameSession>, 'open' | 'close'> & { details: GameDetails | null }

/** Keeps the game open for as long as its screen is shown, and marks it as the one to open again if the app is stopped. */
export function useOpenGame(gameId: string, session: Session): void {
  const router = useRouter()
  const school = useSchool()
  const isAtStation = useTurn() !== null

  async function remember({ classId }: GameDetails) {
    // A disk that cannot be written to is reported by the first move, where play can wait for it.
    if (!isAtStation) await school.setForPlay({ openGameId: gameId, classId }).catch(() => undefined)
  }

  session.open(gameId, remember).catch((error) => {
    useNotices().reportOnNextPage(error)
    return router.replace({ name: 'home' })
  })
  useAudience(() => session.details?.players ?? [])
  onBeforeUnmount(session.close)
  onBeforeRouteLeave(() => school.setForPlay({ openGameId: null }).catch(() => undefined))
}
