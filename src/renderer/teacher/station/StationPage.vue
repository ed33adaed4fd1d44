<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import { isTest } from '../../../api/station'
import type { Call } from '../../../core/station/queue'
import { call } from '../../bridge'
import { t } from '../../locales'
import { clockText, dayText, fullLabel, listText } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import NoStudentsYet from '../NoStudentsYet.vue'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useLoaded } from '../../ui/loaded'
import StationChoices from './StationChoices.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const router = useRouter()
const route = useRoute()
const school = useSchool()
const queue = useLoaded(() => call('station.queue', { classId: schoolClass.id }))

const waiting = computed(() =>
  (queue.value ?? []).flatMap(({ studentId, lastCall }) =>
    schoolClass.students.filter(({ id }) => id === studentId).map((student) => ({ student, lastCall })),
  ),
)
const absent = computed(() =>
  schoolClass.students.filter(({ id }) => queue.value?.every(({ studentId }) => studentId !== id)),
)

const minutesForAll = computed(() => {
  const { activity, groupSize, minutes } = school.settings.stationOptions
  return Math.ceil(waiting.value.length / (activity === 'practice' ? 1 : groupSize)) * minutes
})

function callText(last: Call | null) {
  if (!last) return t('station.outcomes.none')
  return t(`station.outcomes.${last.outcome}`, { day: dayText(last.day), time: clockText(last.timeMs) })
}

function start() {
  return router.push({ name: 'station', params: { classId: schoolClass.id }, query: { back: route.fullPath } })
}
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else class="stack">
    <section class="box stack">
      <h2>
        {{ $t('station.name') }} <span class="quiet">{{ $t('station.note') }}</span>
      </h2>
      <StationChoices />
      <div class="row start">
        <AppButton tone="primary" :icon="Play" @click="start">{{ $t('station.start') }}</AppButton>
        <p v-if="isTest(school.settings.stationOptions.activity)" class="quiet">{{ $t('station.onceEach') }}</p>
        <p v-else-if="waiting.length > 0" class="quiet">{{ $t('station.timeForAll', { n: minutesForAll }) }}</p>
      </div>
    </section>

    <section class="box stack">
      <h2>
        {{ $t('station.queue') }} <span class="quiet">{{ $t('station.queueNote') }}</span>
      </h2>
      <ol :aria-label="$t('station.queue')">
        <li v-for="({ student, lastCall }, place) in waiting" :key="student.id">
          <span class="quiet place" aria-hidden="true">{{ place + 1 }}</span>
          <AvatarIcon :avatar="student.avatar" />
          <span class="words">
            <strong class="whole-name">{{ fullLabel(student, schoolClass.students) }}</strong>
            <span class="quiet">{{ callText(lastCall) }}</span>
          </span>
        </li>
      </ol>
      <p v-if="absent.length > 0" class="quiet">
        {{ $t('station.absent', { names: listText(absent.map((one) => fullLabel(one, schoolClass.students))) }) }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.start {
  gap: var(--space-4);
  margin-top: var(--space-2);
}

ol {
  columns: 15rem;
}

li {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding-block: var(--space-1);
  break-inside: avoid;
}

.place {
  flex: none;
  width: 2.2ch;
  text-align: end;
}

.words {
  display: grid;
  min-width: 0;
}
</style>
