<script setup lang="ts">
import { computed, ref } from 'vue'
import { compareFacts, type FactKey } from '../../../core/facts/fact'
import { weeksAfter } from '../../../core/learning/weeks'
import { factText, listText, withWholeSums } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import FactPicker from '../../ui/FactPicker.vue'
import { tablesText } from '../../ui/progress/plan-wording'
import { useWeeks } from '../weeks/class-weeks'
import WeekChoice from '../weeks/WeekChoice.vue'

/** `offered` are the facts in the children's sets. */
const { classId } = defineProps<{ classId: string; offered: FactKey[]; keepsToSets?: boolean }>()
const chosen = defineModel<FactKey[]>({ required: true })
const isNextWeek = defineModel<boolean>('isNextWeek')

const isOpen = ref(false)
const { thisMonday, tablesOf } = useWeeks(() => classId)
const tablesAhead = (weeks: number) => (thisMonday.value ? tablesOf(weeksAfter(thisMonday.value, weeks)) : [])
const weekTables = computed(() => tablesAhead(isNextWeek.value ? 1 : 0))
</script>

<template>
  <div class="field">
    {{ $t('paper.facts') }}
    <p v-if="chosen.length > 0" class="quiet">{{ withWholeSums(listText(chosen.map(factText))) }}</p>
    <p v-else class="quiet">
      {{
        weekTables.length > 0
          ? $t(isNextWeek ? 'weeks.onNextSheets' : 'weeks.onSheets', { tables: tablesText(weekTables) })
          : $t('paper.byNeed')
      }}
    </p>
    <WeekChoice
      v-if="chosen.length === 0 && tablesAhead(0).join() !== tablesAhead(1).join()"
      v-model="isNextWeek"
      wide
    />
    <p v-if="chosen.length > 0 && keepsToSets" class="quiet">{{ $t('weeks.keptToSets') }}</p>
    <AppButton @click="isOpen = true">{{ $t('paper.chooseFacts') }}</AppButton>
  </div>
  <AppDialog v-if="isOpen" :title="$t('paper.facts')" width="52rem" @close="isOpen = false">
    <p>{{ $t('paper.factsNote') }}</p>
    <FactPicker
      :model-value="chosen"
      :offered="[...offered, ...chosen]"
      :label="$t('paper.facts')"
      @update:model-value="chosen = $event.toSorted(compareFacts)"
    />
    <div class="row">
      <AppButton @click="chosen = []">{{ $t('paper.noFacts') }}</AppButton>
      <AppButton class="push" tone="primary" @click="isOpen = false">{{ $t('paper.done') }}</AppButton>
    </div>
  </AppDialog>
</template>
