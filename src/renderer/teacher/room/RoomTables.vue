<script setup lang="ts">
import { Bot, RotateCcw, Shuffle } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { Problem } from '../../../api/problem'
import type { SchoolClass } from '../../../api/records'
import type { OpenRoom } from '../../../api/room'
import type { Output } from '../../../api/routes'
import { isGameName } from '../../../core/games'
import { call } from '../../bridge'
import { describeFailure } from '../../locales'
import { listText, shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import MoveToTable from './MoveToTable.vue'

const { room, schoolClass } = defineProps<{ room: OpenRoom; schoolClass: SchoolClass; change: typeof call }>()

const isPlaying = computed(() => [room.orders.lead, ...Object.values(room.orders.ownLeads)].some(isGameName))
const listed = shallowRef<Output<'tables.list'>>({ tables: [], waiting: [] })
// The room's status is read every second, and after each change.
watch(
  () => room,
  async () => isPlaying.value && (listed.value = await call('tables.list')),
  { immediate: true },
)

const moving = ref<string[] | null>(null)
const dealing = ref<number | 'all' | null>(null)
const hasBothGames = computed(() => new Set(listed.value.tables.map(({ activity }) => activity)).size > 1)

const destinations = computed(() => {
  const [studentId = ''] = moving.value ?? []
  const lead = room.orders.ownLeads[studentId] ?? room.orders.lead
  return listed.value.tables.filter(({ activity, screens }) => activity === lead && !screens.flat().includes(studentId))
})

function namesOf(studentIds: string[]): string {
  const { students } = schoolClass
  return listText(students.filter(({ id }) => studentIds.includes(id)).map((one) => shortLabel(one, students)))
}
</script>

<template>
  <section v-if="isPlaying" class="box stack tables" :aria-label="$t('tablesDesk.title')">
    <header class="row">
      <h2>{{ $t('tablesDesk.title') }}</h2>
      <span class="quiet">{{ $t(listed.tables.length > 0 ? 'tablesDesk.about' : 'tablesDesk.nobody') }}</span>
      <AppButton class="push" tone="quiet" :icon="Shuffle" @click="dealing = 'all'">{{
        $t('tablesDesk.reseat')
      }}</AppButton>
    </header>
    <ul>
      <li v-for="{ number, activity, screens, hasComputer, isOver, problem } in listed.tables" :key="number">
        <header>
          <h3>{{ $t('tablesDesk.number', { number }) }}</h3>
          <span v-if="isOver || hasBothGames" class="one-line quiet">{{
            $t(isOver ? 'tablesDesk.over' : `${activity}.name`)
          }}</span>
          <AppButton
            class="push"
            tone="quiet"
            :icon="RotateCcw"
            :label="$t('tablesDesk.dealAgain', { number })"
            @click="dealing = number"
          />
        </header>
        <button
          v-for="studentIds in screens"
          :key="studentIds[0]"
          type="button"
          class="screen"
          @click="moving = studentIds"
        >
          {{ namesOf(studentIds) }}
        </button>
        <p v-if="problem" class="problem">{{ describeFailure(new Problem(problem.code, problem.values)) }}</p>
        <p v-else-if="hasComputer" class="quiet"><Bot aria-hidden="true" />{{ $t('tablesDesk.computer') }}</p>
      </li>
      <li v-if="listed.waiting.length > 0" class="waiting">
        <header>
          <h3>{{ $t('tablesDesk.waiting') }}</h3>
        </header>
        <button
          v-for="studentIds in listed.waiting"
          :key="studentIds[0]"
          type="button"
          class="screen"
          @click="moving = studentIds"
        >
          {{ namesOf(studentIds) }}
        </button>
      </li>
    </ul>

    <MoveToTable v-if="moving" :student-ids="moving" :tables="destinations" :names-of :change @close="moving = null" />
    <FormDialog
      v-if="dealing !== null"
      :title="dealing === 'all' ? $t('tablesDesk.reseat') : $t('tablesDesk.dealAgain', { number: dealing })"
      :action-label="$t('tablesDesk.deal')"
      :action="
        () => (typeof dealing === 'number' ? change('tables.dealAgain', { number: dealing }) : change('tables.reseat'))
      "
      @close="dealing = null"
    >
      <p>{{ $t(dealing === 'all' ? 'tablesDesk.reseatText' : 'tablesDesk.dealText') }}</p>
    </FormDialog>
  </section>
</template>

<style scoped>
.tables {
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3) var(--space-3);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr));
  gap: var(--space-2);
}

li {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  align-content: start;
  padding: 0 var(--space-2) var(--space-2);
  border-radius: var(--radius-m);
  background: var(--leaf-pale);

  header,
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  header {
    width: 100%;
    min-height: 2.4rem;
  }
}

.waiting {
  background: var(--sun-pale);
}

.screen {
  min-width: 2.25rem;
  min-height: 2.25rem;
  padding: 0 var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--paper);
  overflow-wrap: anywhere;
}

.problem {
  color: var(--berry);
  font-size: var(--text-s);
}
</style>
