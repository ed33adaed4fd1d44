import { computed, onBeforeUnmount, watch } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import type { GameDetails } from '../../../api/games'
import { studentIdsOf, type Player, type Seat } from '../../../core/games/players'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import { useTable } from './at-table'
import { asPlayers, useAudience } from './audience'
import { unlessUnseated, type useGameSession } from './game-session'
import { useRoom } from './in-room'
import { useTurn } from './turn'

type Session = Pick<ReturnType<typeof useGameSession>, 'open' | 'reopen' | 'close'> & {
  details: GameDetails | null
  seats: Seat[]
}

/**
 * Keeps the game open for as long as its screen is shown, and marks it as the one to open again if the app is stopped.
 * Across screens it suits the children in `seatsInFront`, who are all of this screen's unless the game says otherwise.
 * Its words are in the language of those in `seatsInTurn`.
 */
export function useOpenGame(
  gameId: string,
  session: Session,
  seatsInFront = () => session.seats,
  seatsInTurn = seatsInFront,
): void {
  const router = useRouter()
  const school = useSchool()
  const [room, table] = [useRoom(), useTable()]
  const isRemembered = !useTurn() && !room

  async function remember({ classId }: GameDetails) {
    // A disk that cannot be written to is reported by the first move, where play can wait for it.
    if (isRemembered) await school.setForPlay({ openGameId: gameId, classId }).catch(() => undefined)
  }

  session.open(gameId, remember).catch((error) => {
    if (table) return unlessUnseated(error)
    useNotices().reportOnNextPage(error)
    return router.replace({ name: 'home' })
  })

  function playersAt(seats: readonly Seat[]): Player[] {
    const { players = [], childrenAt } = session.details ?? {}
    return seats.flatMap((seat) => (childrenAt ? asPlayers(childrenAt[seat] ?? []) : (players[seat] ?? [])))
  }
  // While a computer or another screen plays, the words stay in the language of the last child here.
  const readers = computed<Player[]>((last) => {
    const inTurn = playersAt(seatsInTurn())
    if (studentIdsOf(inTurn).length > 0) return inTurn
    return last?.length ? last : playersAt(session.seats)
  })
  useAudience(
    () => (session.details?.childrenAt ? playersAt(seatsInFront()) : (session.details?.players ?? [])),
    () => readers.value,
  )
  onBeforeUnmount(session.close)
  if (room) watch(room.arrivals, () => session.reopen().catch(unlessUnseated))
  else onBeforeRouteLeave(() => school.setForPlay({ openGameId: null }).catch(() => undefined))
}
