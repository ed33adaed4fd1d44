<script setup lang="ts">
import { computed } from 'vue'
import { GROUP_SIZES, isTest, STATION_ACTIVITIES, STATION_MINUTES, type StationOptions } from '../../../api/station'
import { isGameName } from '../../../core/games'
import { useSchool } from '../../ui/stores/school'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

/** What the station runs. Each choice is saved at once. */
const school = useSchool()
const options = computed(() => school.settings.stationOptions)

function set(changes: Partial<StationOptions>) {
  return school.setForTeacher({ stationOptions: { ...options.value, ...changes } })
}
</script>

<template>
  <div class="choices">
    <div class="field">
      {{ $t('station.activity') }}
      <ChoiceGroup
        :model-value="options.activity"
        :label="$t('station.activity')"
        :choices="STATION_ACTIVITIES"
        :label-of="(activity) => $t(activity === 'practice' ? 'station.alone' : `roomDesk.leads.${activity}`)"
        @update:model-value="set({ activity: $event })"
      />
    </div>
    <div v-if="!isTest(options.activity)" class="field">
      {{ $t('station.minutes') }}
      <ChoiceGroup
        :model-value="options.minutes"
        :label="$t('station.minutes')"
        :choices="STATION_MINUTES"
        :label-of="(n) => $t('learning.minutes', { n })"
        @update:model-value="set({ minutes: $event })"
      />
    </div>
    <div v-if="isGameName(options.activity)" class="field">
      {{ $t('station.groupSize') }}
      <ChoiceGroup
        :model-value="options.groupSize"
        :label="$t('station.groupSize')"
        :choices="GROUP_SIZES"
        :label-of="(n) => $t('station.children', { n })"
        @update:model-value="set({ groupSize: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3) var(--space-6);
}
</style>
