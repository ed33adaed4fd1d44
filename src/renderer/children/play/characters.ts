import { itemAt } from '../../../core/lists'
import type { Player } from '../../../core/games/players'
import { COMPUTER_AVATARS, GUEST_AVATARS, TEAM_AVATARS, type AnyAvatar } from '../../../core/roster/avatars'
import type { Nameplate } from '../../../core/roster/student'
import { t } from '../../locales'
import { shortLabel } from '../../locales/format'

/** How a player looks at the table. */
export interface Character {
  name: string
  avatar: AnyAvatar
}

/** One for each seat. `students` holds at least those who are playing. */
export function charactersOf(players: readonly Player[], students: readonly Nameplate[]): Character[] {
  return players.map((player, seat) => {
    if (player.kind === 'student') {
      const student = itemAt(
        students.filter(({ id }) => id === player.studentId),
        0,
      )
      return { name: shortLabel(student, students), avatar: student.avatar }
    }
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
