<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { SchoolClass, StudentProgress } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { classFactsOf, MEASURES, type Measure } from '../../../core/learning/class-figures'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { equationText } from '../../locales/format'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import ClassGrid from '../../ui/progress/ClassGrid.vue'
import ClassTable from '../../ui/progress/ClassTable.vue'
import LevelKey from '../../ui/progress/LevelKey.vue'
import StateKey from '../../ui/progress/StateKey.vue'
import ClassFactDialog from './ClassFactDialog.vue'
import { useDesk } from './desk-context'
import HardestFacts from './HardestFacts.vue'
import NoAnswersYet from './NoAnswersYet.vue'
import QuietChildren from './QuietChildren.vue'

const { schoolClass, rows } = defineProps<{ schoolClass: SchoolClass; rows: StudentProgress[] }>()

const { fullName, isDividing, isFiltered, showFinding } = useDesk()
const facts = computed(() => classFactsOf(rows))
const measure = ref<Measure>('now')
const openKey = ref<FactKey | null>(null)
const openFact = computed(() => facts.value.find(({ fact }) => fact === openKey.value))

function showChild(student: Student, fact?: FactKey) {
  const text = fact ? equationText(fact) : t('progress.fromMemory')
  showFinding(student, { text, query: fact ? { facts: [fact] } : { only: 'from-memory' } })
}
</script>

<template>
  <div class="stack">
    <NoAnswersYet
      v-if="rows.every(({ progress }) => !progress.days)"
      :school-class
      :title="$t('progress.readyTitle')"
      :text="$t('progress.readyText')"
    />
    <div v-else class="with-aside">
      <section class="box stack map" :aria-label="$t(`glance.titles.${measure}`)">
        <header class="row">
          <h2>{{ $t(`glance.titles.${measure}`) }}</h2>
          <ChoiceGroup
            v-model="measure"
            class="push measures"
            :label="$t('glance.measure')"
            :choices="MEASURES"
            :label-of="(one) => $t(`glance.measures.${one}`)"
          />
        </header>
        <ClassGrid :facts :measure @open="openKey = $event" />
        <LevelKey class="key" :facts :measure />
        <p v-if="isDividing" class="quiet">{{ $t('division.gridNote') }}</p>
      </section>
      <div class="stack">
        <HardestFacts :facts :measure @open="openKey = $event" />
        <QuietChildren :rows :is-narrowed="isFiltered" />
      </div>
    </div>
    <section class="box stack">
      <header class="row">
        <h2>{{ $t('glance.children') }}</h2>
        <StateKey class="key push" />
      </header>
      <ClassTable :rows :is-filtered @open="showChild">
        <template #name="{ student }">
          <RouterLink :to="{ name: 'student', params: { studentId: student.id } }">{{ fullName(student) }}</RouterLink>
        </template>
      </ClassTable>
    </section>
    <ClassFactDialog v-if="openFact" :class-fact="openFact" @close="openKey = null" />
  </div>
</template>

<style scoped>
.map {
  --grid-height: clamp(22rem, 100vh - 26rem, 34rem);
}

/* The squares need the whole width before their counts can be read. */
@media (width < 75rem) {
  .stack > .with-aside {
    grid-template-columns: minmax(0, 1fr);
  }
}

.measures {
  font-size: var(--text-s);
}

.key {
  font-size: var(--text-xs);
}
</style>
