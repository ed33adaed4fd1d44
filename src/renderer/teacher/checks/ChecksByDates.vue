<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { ChildChecks, ClassChecks } from '../../../core/check/class-checks'
import { QUESTION_COUNT } from '../../../core/learning/tables-check'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ScoreGrid from '../../ui/checks/ScoreGrid.vue'
import { checkLabel, markText } from '../../ui/checks/wording'
import { useDesk } from '../results/desk-context'

const { checks } = defineProps<{ checks: ClassChecks }>()

const DAYS_SHOWN = 5

const { shortName } = useDesk()
const isLowestFirst = ref(false)
const pagesBack = ref(0)
const end = computed(() => Math.max(DAYS_SHOWN, checks.days.length - pagesBack.value * DAYS_SHOWN))
const days = computed(() => checks.days.slice(end.value - DAYS_SHOWN, end.value))

const rankOf = ({ latest }: ChildChecks) => latest?.right ?? QUESTION_COUNT + 1
const children = computed(() =>
  isLowestFirst.value ? checks.children.toSorted((one, other) => rankOf(one) - rankOf(other)) : checks.children,
)
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h3>{{ $t('classChecks.byDates') }}</h3>
      <AppSwitch v-model="isLowestFirst" class="push" :label="$t('classChecks.lowestFirst')" />
      <template v-if="checks.days.length > DAYS_SHOWN">
        <AppButton
          :icon="ChevronLeft"
          :label="$t('classChecks.earlier')"
          :aria-disabled="end === DAYS_SHOWN"
          @click="pagesBack += Number(end > DAYS_SHOWN)"
        />
        <AppButton
          :icon="ChevronRight"
          :label="$t('classChecks.later')"
          :aria-disabled="pagesBack === 0"
          @click="pagesBack = Math.max(0, pagesBack - 1)"
        />
      </template>
    </header>
    <ScoreGrid class="scores" :children :days :latest="checks.latest">
      <template #name="{ student }">
        <RouterLink :to="{ name: 'student', params: { studentId: student.id } }">{{ shortName(student) }}</RouterLink>
      </template>
      <template #mark="{ check }">
        <RouterLink
          class="figure"
          :to="{ name: 'summary', params: { occasionId: check.id } }"
          :title="checkLabel(check)"
          :aria-label="checkLabel(check)"
          >{{ markText(check) }}</RouterLink
        >
      </template>
    </ScoreGrid>
    <p class="quiet">{{ $t('classChecks.asideNote') }}</p>
  </section>
</template>

<style scoped>
.scores {
  font-size: var(--text-s);
}

a {
  display: inline-block;
  min-width: 1.5rem;
  line-height: 1.5rem;
}

.figure {
  color: inherit;
  text-align: center;
}
</style>
