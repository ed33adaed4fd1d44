<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { GameName } from '../../../core/games'
import { call } from '../../bridge'
import RiverScene from '../../ui/RiverScene.vue'
import { useNotices } from '../../ui/stores/notices'
import { asPlayers } from '../play/audience'
import { useSeats } from './seats'

/** In free choice the children at this screen play each other, and a child who is alone plays the computer. */
const { activity, classId } = defineProps<{ activity: GameName; classId: string }>()

const router = useRouter()
const children = asPlayers(
  useSeats()
    .childrenFor(activity)
    .map(({ id }) => id),
)
const players = children.length > 1 ? children : [...children, { kind: 'computer', level: 'gentle' } as const]

call('games.deal', { classId, activity, players }).then(
  ({ gameId }) => router.replace({ name: activity, params: { gameId } }),
  (error) => {
    useNotices().reportOnNextPage(error)
    return router.replace({ name: 'home' })
  },
)
</script>

<template>
  <RiverScene />
</template>
