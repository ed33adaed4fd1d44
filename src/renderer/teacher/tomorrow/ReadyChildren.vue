<script setup lang="ts">
import { ArrowUpRight } from '@lucide/vue'
import { computed } from 'vue'
import type { ReadyChild } from '../../../core/learning/plan'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import ChildChip from '../results/ChildChip.vue'
import { useDesk } from '../results/desk-context'

const { ready } = defineProps<{ ready: ReadyChild[] }>()

const school = useSchool()
const { studentsWith } = useDesk()
const byTable = computed(() => [...Map.groupBy(ready, ({ table }) => table)])

async function moveOn(table: number, children: ReadyChild[]) {
  const before = studentsWith(children.map(({ studentId }) => studentId)).map(({ id, ownSet }) => ({
    studentId: id,
    ownSet,
  }))
  await school.change(
    'progress.moveOn',
    children.map(({ studentId, nextSet }) => ({ studentId, ownSet: nextSet })),
  )
  useNotices().tell(t('tomorrow.movedOn', { n: children.length, table }, children.length), () =>
    school.change('progress.moveOn', before),
  )
}
</script>

<template>
  <section class="stack" :aria-label="$t('tomorrow.ready')">
    <h2>{{ $t('tomorrow.ready') }}</h2>
    <p v-if="ready.length === 0" class="box">{{ $t('tomorrow.nobodyReady') }}</p>
    <div v-for="[table, children] in byTable" :key="table" class="box row">
      <template v-for="{ studentId, known, outOf } in children" :key="studentId">
        <ChildChip v-for="student in studentsWith([studentId])" :key="student.id" :student>
          {{ $t('tomorrow.known', { known, outOf }) }}
        </ChildChip>
      </template>
      <AppButton class="push" tone="primary" :icon="ArrowUpRight" @click="moveOn(table, children)">
        {{ $t('tomorrow.moveOn', { table }) }}
      </AppButton>
    </div>
  </section>
</template>
