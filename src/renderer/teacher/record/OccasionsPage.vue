<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { Occasion } from '../../../api/desk'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, listText } from '../../locales/format'
import { activityName, timeOfDayText } from '../../ui/progress/wording'
import AppButton from '../../ui/AppButton.vue'
import { useLoaded } from '../../ui/loaded'
import RedatedList from '../dates/RedatedList.vue'
import { useDesk } from '../results/desk-context'
import NoAnswersYet from '../results/NoAnswersYet.vue'
import CorrectionList from './CorrectionList.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const PAGE = 60
const MOST_NAMED = 6

const { filter, studentsWith, shortName } = useDesk()
const most = ref(PAGE)
const occasions = useLoaded(() =>
  call('record.occasions', { classId: schoolClass.id, filter: filter.value, most: most.value }),
)
const byDay = computed(() => [...Map.groupBy(occasions.value ?? [], ({ day }) => day)])

function whoText({ studentIds }: Occasion): string {
  return studentIds.length > MOST_NAMED
    ? t('record.children', studentIds.length)
    : listText(studentsWith(studentIds).map(shortName))
}

function countsText({ answerCount, missCount, blankCount, claimCount }: Occasion): string {
  const given = answerCount - blankCount
  return [
    given > 0 && t('record.answers', { n: given, missCount }, given),
    blankCount > 0 && t('checks.notAnswered', { n: blankCount }),
    claimCount > 0 && t('record.sums', claimCount),
  ]
    .filter(Boolean)
    .join(t('common.listSeparator'))
}
</script>

<template>
  <div v-if="occasions" class="stack">
    <CorrectionList :school-class />
    <RedatedList />
    <NoAnswersYet
      v-if="occasions.length === 0"
      :school-class
      :title="$t('record.emptyTitle')"
      :text="$t('record.emptyText')"
    />
    <section v-else class="box stack">
      <p class="quiet">{{ $t('record.hint') }}</p>
      <div v-for="[day, onDay] in byDay" :key="day">
        <h2>{{ dayText(day) }}</h2>
        <ul>
          <li v-for="occasion in onDay" :key="occasion.id">
            <RouterLink :to="{ name: 'summary', params: { occasionId: occasion.id } }">
              <span class="quiet">{{ timeOfDayText(occasion) }}</span>
              <strong class="one-line">{{ activityName(occasion.activity) }}</strong>
              <span class="two-lines">{{ whoText(occasion) }}</span>
              <span class="quiet">{{ countsText(occasion) }}</span>
            </RouterLink>
          </li>
        </ul>
      </div>
      <AppButton v-if="occasions.length === most" tone="quiet" @click="most += PAGE * 3">{{
        $t('record.earlier')
      }}</AppButton>
    </section>
  </div>
</template>

<style scoped>
h2 {
  font-size: var(--text-m);
}

a {
  display: grid;
  grid-template-columns: 4.5em 9em minmax(0, 1fr) auto;
  gap: var(--space-3);
  align-items: center;
  padding: 0.35rem var(--space-2);
  border-top: 1px solid var(--line);
  color: inherit;
  text-decoration: none;

  &:hover {
    background: var(--teal-pale);
  }
}

strong {
  color: var(--teal);
}
</style>
