<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ChildProbes } from '../../../api/routes/probes'
import { LARGEST_TABLE } from '../../../core/facts/fact'
import { OTHER_FACTOR_LIMITS, withTables, type FactSet } from '../../../core/facts/fact-set'
import { range, toggled } from '../../../core/lists'
import { courseOn, firstDraftOf, HIGHEST_TARGET, PROBES_FOR_BASELINE, type Goal } from '../../../core/probes/goal'
import { PROBE_MINUTES } from '../../../core/probes/questions'
import { call } from '../../bridge'
import { t } from '../../locales'
import { today } from '../../locales/format'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceChip from '../../ui/ChoiceChip.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import DayField from '../../ui/DayField.vue'
import { vDigits } from '../../ui/digit-field'
import { rateText, setText } from '../../ui/fluency/wording'
import FormDialog from '../../ui/FormDialog.vue'
import { useDesk } from '../results/desk-context'
import { allProbesOf } from './figures'

const { child } = defineProps<{ child: ChildProbes }>()
const emit = defineEmits<{ saved: [] }>()

const { shortName } = useDesk()
const start = child.goal ?? firstDraftOf(child.form, child.course.probes, today())
const [set, minutes, target] = [ref(start.set), ref(start.minutes), ref(String(start.target))]
const [byDay, fromDay] = [ref<string | null>(start.byDay), ref(start.fromDay)]

const goal = computed<Goal>(() => ({
  set: set.value,
  minutes: minutes.value,
  target: Number(target.value),
  byDay: byDay.value ?? today(),
  fromDay: fromDay.value,
}))
const course = computed(() => courseOn(set.value, allProbesOf(child), goal.value))

const fault = computed(() => {
  const { target: rate, byDay: day } = goal.value
  if (!Number.isInteger(rate) || rate < 1 || rate > HIGHEST_TARGET)
    return t('goals.badTarget', { most: HIGHEST_TARGET })
  return day <= today() && byDay.value !== child.goal?.byDay ? t('goals.badDay') : ''
})

function choose(change: Partial<Pick<FactSet, 'tables' | 'upTo'>>) {
  set.value = withTables({ ...set.value, switchedOn: [], switchedOff: [] }, change)
}

async function save() {
  await call('goals.set', { studentId: child.student.id, goal: goal.value })
  emit('saved')
}
</script>

<template>
  <FormDialog
    :title="$t('goals.dialog', { name: shortName(child.student) })"
    :action-label="$t('common.save')"
    :action="save"
    :incomplete="fault !== ''"
    width="44rem"
  >
    <div class="row">
      <label class="row"
        ><strong>{{ $t('probes.axis') }}</strong
        ><input v-model="target" v-digits type="text" inputmode="numeric" maxlength="3"
      /></label>
      <DayField v-model="byDay" :label="$t('goals.byDay')" />
    </div>
    <div class="field">
      {{ setText(set) }}
      <div class="row tables" role="group" :aria-label="$t('deck.tables')">
        <ChoiceChip
          v-for="table in range(0, LARGEST_TABLE)"
          :key="table"
          :chosen="set.tables.includes(table)"
          @click="choose({ tables: toggled(set.tables, table) })"
          >{{ table }}</ChoiceChip
        >
      </div>
    </div>
    <div class="row">
      <ChoiceGroup
        :model-value="set.upTo"
        :label="$t('deck.reach')"
        :choices="OTHER_FACTOR_LIMITS"
        :label-of="(limit) => $t('deck.times', { limit })"
        @update:model-value="choose({ upTo: $event })"
      />
      <AppSwitch
        :model-value="set.withDivision ?? false"
        :label="$t('division.switch')"
        @update:model-value="set = { ...set, withDivision: $event }"
      />
    </div>
    <div class="field">
      {{ $t('goals.length') }}
      <ChoiceGroup
        v-model="minutes"
        :label="$t('goals.length')"
        :choices="PROBE_MINUTES"
        :label-of="(n) => $t('probes.minutes', n)"
      />
    </div>
    <div>
      <DayField v-model="fromDay" :label="$t('goals.fromDay')" />
      <p class="quiet">{{ $t('goals.fromDayNote') }}</p>
    </div>
    <p v-if="fault" class="warning" role="alert">{{ fault }}</p>
    <p v-else-if="course.baseline" class="banner" role="status">
      {{ $t('goals.baselineIs', { n: rateText(course.baseline.perMinute) }) }}
      <strong v-if="goal.target <= course.baseline.perMinute">{{ $t('goals.notAbove') }}</strong>
    </p>
    <p v-else class="banner" role="status">{{ $t('goals.toBaseline', PROBES_FOR_BASELINE - course.probes.length) }}</p>
  </FormDialog>
</template>

<style scoped>
input {
  width: 4rem;
  margin-inline-end: var(--space-3);
}

.tables {
  gap: var(--space-1);
}
</style>
