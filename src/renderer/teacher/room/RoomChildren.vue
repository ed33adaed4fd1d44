<script setup lang="ts">
import { Check, Eye, UsersRound } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { ChildInRoom, Lead, OpenRoom } from '../../../api/room'
import type { call } from '../../bridge'
import { t } from '../../locales'
import { factText, scoreText, shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { onWindow } from '../../ui/events'
import ChildInRoomDialog from './ChildInRoomDialog.vue'
import GroupBar from './GroupBar.vue'

const { room, schoolClass, hasSecondDisplay, change } = defineProps<{
  room: OpenRoom
  schoolClass: SchoolClass
  hasSecondDisplay: boolean
  change: typeof call
}>()

/** With one display the page may be on the board, so who is stuck and what they scored show only while she holds Shift or the button. */
const isPeeking = ref(false)
onWindow('keydown', ({ key }) => key === 'Shift' && (isPeeking.value = true))
onWindow('keyup', ({ key }) => key === 'Shift' && (isPeeking.value = false))
for (const ending of ['blur', 'pointerup', 'pointercancel'] as const) onWindow(ending, () => (isPeeking.value = false))
const isPrivate = computed(() => hasSecondDisplay || isPeeking.value)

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

/** Null unless she is picking a group. */
const pickedIds = ref<string[] | null>(null)

function press(studentId: string) {
  const picked = pickedIds.value
  if (!picked) openedId.value = studentId
  else pickedIds.value = picked.includes(studentId) ? picked.filter((id) => id !== studentId) : [...picked, studentId]
}

async function leadGroup(lead: Lead) {
  const leads = Object.fromEntries((pickedIds.value ?? []).map((id) => [id, lead]))
  await change('room.order', { ownLeads: { ...room.orders.ownLeads, ...leads } })
  pickedIds.value = null
}

const tally = computed(() => {
  const count = (test: (child: ChildInRoom) => unknown) => room.children.filter(test).length
  const counts = {
    guests: room.guestCount,
    stuck: count(({ isStuck }) => isStuck),
    idle: count(({ state }) => state === 'idle'),
    cutOff: count(({ state }) => state === 'cut-off'),
    scored: count(({ score }) => score),
    finishing: count(({ activity }) => room.orders.isFinishing && activity),
  }
  return Object.entries(counts).flatMap(([part, n]) => (n > 0 ? t(`roomDesk.tally.${part}`, n) : []))
})

function stateOf(child: ChildInRoom | undefined): { kind: string; text: string } {
  const plain = (kind: string) => ({ kind, text: t(`roomDesk.states.${kind}`) })
  if (!child) return plain('away')
  if (isPrivate.value && child.score) return { kind: 'working', text: scoreText(child.score) }
  if (child.state === 'cut-off') return plain('cutOff')
  if (isPrivate.value && child.isStuck) return plain('stuck')
  if (room.orders.isFinishing && !child.activity) return plain('stopped')
  if (isPrivate.value && child.state === 'idle') return plain('idle')
  return { kind: 'working', text: t(`roomDesk.doing.${child.score ? 'finished' : (child.activity ?? 'nothing')}`) }
}

function ownLeadOf(studentId: string): string | null {
  const { lead, ownLeads } = room.orders
  const own = ownLeads[studentId] ?? lead
  return own === lead ? null : t(`roomDesk.leads.${own}`)
}
</script>

<template>
  <section class="box stack children">
    <header class="row">
      <h2>{{ $t('roomDesk.inRoom', { n: room.children.length, all: tiles.length }) }}</h2>
      <span v-for="part in tally" :key="part" class="tally">{{ part }}</span>
      <AppButton v-if="!hasSecondDisplay" class="push" tone="quiet" :icon="Eye" @pointerdown="isPeeking = true">{{
        $t('roomDesk.peek')
      }}</AppButton>
    </header>
    <ul>
      <li v-for="{ student, name, child } in tiles" :key="student.id">
        <button
          type="button"
          :class="stateOf(child).kind"
          :aria-pressed="pickedIds?.includes(student.id)"
          @click="press(student.id)"
        >
          <Check v-if="pickedIds?.includes(student.id)" class="tick" aria-hidden="true" />
          <AvatarIcon v-else :avatar="student.avatar" size="1.7rem" />
          <span>
            <strong class="whole-name">{{ name }}</strong>
            <span class="one-line quiet">{{ stateOf(child).text }}</span>
          </span>
          <small v-if="ownLeadOf(student.id)">{{ ownLeadOf(student.id) }}</small>
        </button>
      </li>
    </ul>
    <GroupBar
      v-if="pickedIds"
      v-model="pickedIds"
      :class-id="schoolClass.id"
      :present-ids="tiles.map(({ student }) => student.id)"
      :is-private
      @lead="leadGroup"
      @close="pickedIds = null"
    />
    <footer v-else class="row">
      <p class="row line">
        <strong>{{ $t('roomDesk.missedNow') }}</strong>
        <span v-if="room.missedNow.length === 0" class="quiet">{{ $t('roomDesk.noMisses') }}</span>
        <span v-for="{ fact, childCount } in room.missedNow" :key="fact" class="tally missed">
          <strong>{{ factText(fact) }}</strong> {{ $t('roomDesk.byChildren', childCount) }}
        </span>
      </p>
      <AppButton :icon="UsersRound" @click="pickedIds = []">{{ $t('roomLead.group') }}</AppButton>
    </footer>
    <ChildInRoomDialog v-if="opened" v-bind="opened" :room :school-class :change @close="openedId = null" />
  </section>
</template>

<style scoped>
.children {
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3) var(--space-3);
}

.line {
  flex: 1;
  gap: var(--space-1) var(--space-2);
  font-size: var(--text-s);
}

.tally {
  font-size: var(--text-s);
  padding-inline: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--sun-pale);
}

.missed {
  background: var(--berry-pale);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(7rem, 15%), 1fr));
  gap: var(--space-1);
}

li button {
  position: relative;
  display: flex;
  gap: var(--space-1);
  align-items: center;
  width: 100%;
  padding: var(--space-1);
  border: 1px solid transparent;
  border-radius: var(--radius-s);
  background: var(--leaf-pale);
  line-height: 1.2;
  text-align: start;

  > span {
    display: grid;
    min-width: 0;
  }

  > small {
    position: absolute;
    inset-block-start: -0.4rem;
    inset-inline-end: 0;
    padding-inline: var(--space-1);
    border-radius: var(--radius-s);
    background: var(--teal);
    color: white;
    font-size: 0.7rem;
  }

  .tick {
    flex: none;
    width: 1.7rem;
    color: var(--teal);
    stroke-width: 4;
  }

  &[aria-pressed='true'] {
    box-shadow: inset 0 0 0 0.15rem var(--teal);
  }

  &.stopped {
    background: var(--desk);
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
