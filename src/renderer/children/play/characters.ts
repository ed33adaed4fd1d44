import { itemAt } from '../../../core/lists'
import type { Player } from '../../../core/games/players'
import { COMPUTER_AVATARS, GUEST_AVATARS, TEAM_AVATARS, type AnyAvatar } from '../../../core/roster/avatars'
import type { Nameplate } from '../../../core/roster/student'
import { t } from '../../locales'
import { listText, shortLabel } from '../../locales/format'

/** How a player looks at the table. */
export interface Character {
  name: string
  avatar: AnyAvatar
}

/** One for each seat. `students` holds at least those who are playing. A team in the room goes by its children's names. */
export function charactersOf(
  players: readonly Player[],
  students: readonly Nameplate[],
  childrenAt: readonly string[][] = [],
): Character[] {
  return players.map((player, seat) => {
    const ids = player.kind === 'student' ? [player.studentId] : (childrenAt[seat] ?? [])
    const children = ids.flatMap((studentId) => students.filter(({ id }) => id === studentId))
    if (children[0])
      return { name: listText(children.map((child) => shortLabel(child, students))), avatar: children[0].avatar }
    const earlierOfKind = players.slice(0, seat).filter(({ kind }) => kind === player.kind).length
    if (player.kind === 'guest') {
      return {
        name: t('players.guestName', { number: earlierOfKind + 1 }),
        avatar: itemAt(GUEST_AVATARS, earlierOfKind),
      }
    }
    const avatar = itemAt<AnyAvatar>(player.kind === 'team' ? TEAM_AVATARS : COMPUTER_AVATARS, earlierOfKind)
    return { name: t(`players.names.${avatar}`), avatar }
  })
}
