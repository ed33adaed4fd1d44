<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { ChildInRoom, OpenRoom } from '../../../api/room'
import type { call } from '../../bridge'
import { t } from '../../locales'
import { scoreText, shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { onWindow } from '../../ui/events'
import ChildInRoomDialog from './ChildInRoomDialog.vue'

const { room, schoolClass } = defineProps<{ room: OpenRoom; schoolClass: SchoolClass; change: typeof call }>()

/** The page may be on the board, so who is stuck and what they scored show only while she holds Shift or the button. */
const isPeeking = ref(false)
onWindow('keydown', ({ key }) => key === 'Shift' && (isPeeking.value = true))
onWindow('keyup', ({ key }) => key === 'Shift' && (isPeeking.value = false))
for (const ending of ['blur', 'pointerup', 'pointercancel'] as const) onWindow(ending, () => (isPeeking.value = false))

const tiles = computed(() =>
  schoolClass.students
    .filter(({ id }) => !room.absentIds.includes(id))
    .map((student) => ({
      student,
      name: shortLabel(student, schoolClass.students),
      child: room.children.find(({ studentId }) => studentId === student.id),
    })),
)
const openedId = ref<string | null>(null)
const opened = computed(() => tiles.value.find(({ student }) => student.id === openedId.value))

const tally = computed(() => {
  const count = (test: (child: ChildInRoom) => unknown) => room.children.filter(test).length
  const counts = {
    guests: room.guestCount,
    stuck: count(({ isStuck }) => isStuck),
    idle: count(({ state }) => state === 'idle'),
    cutOff: count(({ state }) => state === 'cut-off'),
    scored: count(({ score }) => score),
  }
  return Object.entries(counts).flatMap(([part, n]) => (n > 0 ? t(`roomDesk.tally.${part}`, n) : []))
})

function stateOf(child: ChildInRoom | undefined): { kind: string; text: string } {
  const plain = (kind: string) => ({ kind, text: t(`roomDesk.states.${kind}`) })
  if (!child) return plain('away')
  if (isPeeking.value && child.score) return { kind: 'working', text: scoreText(child.score) }
  if (child.state === 'cut-off') return plain('cutOff')
  if (isPeeking.value && child.isStuck) return plain('stuck')
  if (isPeeking.value && child.state === 'idle') return plain('idle')
  return { kind: 'working', text: t(`roomDesk.doing.${child.score ? 'finished' : (child.activity ?? 'nothing')}`) }
}
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2>{{ $t('roomDesk.inRoom', { n: room.children.length, all: tiles.length }) }}</h2>
      <span v-for="part in tally" :key="part" class="tally">{{ part }}</span>
      <AppButton class="push" tone="quiet" :icon="Eye" @pointerdown="isPeeking = true">{{
        $t('roomDesk.peek')
      }}</AppButton>
    </header>
    <ul>
      <li v-for="{ student, name, child } in tiles" :key="student.id">
        <button type="button" :class="stateOf(child).kind" @click="openedId = student.id">
          <AvatarIcon :avatar="student.avatar" />
          <span>
            <strong class="one-line">{{ name }}</strong>
            <span class="one-line quiet">{{ stateOf(child).text }}</span>
          </span>
        </button>
      </li>
    </ul>
    <ChildInRoomDialog v-if="opened" v-bind="opened" :orders="room.orders" :change @close="openedId = null" />
  </section>
</template>

<style scoped>
.tally {
  padding-inline: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--sun-pale);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: var(--space-1);
}

li button {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  width: 100%;
  padding: var(--space-1) var(--space-2);
  border: 1px solid transparent;
  border-radius: var(--radius-s);
  background: var(--leaf-pale);
  text-align: start;

  > span {
    display: grid;
    min-width: 0;
  }

  &.away {
    border: 1px dashed var(--line-strong);
    background: none;
  }

  &.idle {
    background: var(--sun-pale);
  }

  &.stuck,
  &.cutOff {
    background: var(--berry-pale);
  }
}
</style>
