import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Player } from '../../../core/games/players'

/** Carries the players of a finished game to the set-up of the next. */
export const useLastPlayers = defineStore('last-players', () => {
  const players = shallowRef<Player[]>([])

  /** Gives them once, without any student who is no longer in the class. */
  function take(students: readonly { id: string }[]): Player[] {
    const stillHere = players.value.filter(
      (player) => player.kind !== 'student' || students.some(({ id }) => id === player.studentId),
    )
    players.value = []
    return stillHere
  }

  return { players, take }
})
