<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { ChildSettings } from '../../../api/planning'
import { COMFORTS, SUPPORTS, type Comfort } from '../../../core/comfort'
import type { FactSet } from '../../../core/facts/fact-set'
import { QUICK_LIMITS_MS } from '../../../core/learning/settings'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import { t } from '../../locales'
import { secondsText } from '../../locales/format'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useComfort } from '../../ui/stores/comfort'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import FactSetEditor from '../FactSetEditor.vue'

/** Gives several children a set and settings at once. A choice on which they differ starts with nothing chosen. */
const { name, members, deck } = defineProps<{ name: string; members: Student[]; deck: FactSet }>()

const SET_CHOICES = ['same', 'deck', 'own'] as const

const setChoice = ref<(typeof SET_CHOICES)[number]>('same')
const ownSet = ref(members.find((one) => one.ownSet)?.ownSet ?? deck)
const quickMs = ref<number | null>()
const comforts = reactive<Partial<Record<Comfort, boolean>>>({})

const has = ({ id }: Student, comfort: Comfort) => useComfort().saved.students[id]?.includes(comfort) ?? false
const countWith = (comfort: Comfort) => members.filter((one) => has(one, comfort)).length

function sharedValueOf<Value>(valueOf: (student: Student) => Value): Value | undefined {
  const [first, ...others] = members.map(valueOf)
  return others.every((one) => one === first) ? first : undefined
}

const stateOf = (comfort: Comfort) => comforts[comfort] ?? sharedValueOf((one) => has(one, comfort))
const isUntouched = computed(
  () => setChoice.value === 'same' && quickMs.value === undefined && Object.keys(comforts).length === 0,
)

async function give(children: ChildSettings[]) {
  await call('groups.give', { children })
  await useSchool().load()
}

async function save() {
  const set = { same: undefined, deck: null, own: ownSet.value }[setChoice.value]
  const before = members.map((one) => ({
    studentId: one.id,
    ownSet: set === undefined ? undefined : one.ownSet,
    quickMs: quickMs.value === undefined ? undefined : one.quickMs,
    comforts: Object.fromEntries((Object.keys(comforts) as Comfort[]).map((comfort) => [comfort, has(one, comfort)])),
  }))
  await give(members.map(({ id }) => ({ studentId: id, ownSet: set, quickMs: quickMs.value, comforts })))
  useNotices().tell(t('savedGroups.given', { name, n: members.length }, members.length), () => give(before))
}
</script>

<template>
  <FormDialog
    width="60rem"
    :title="$t('savedGroups.giveTitle', { name })"
    :action-label="$t('savedGroups.giveAction', members.length)"
    :action="save"
    :incomplete="isUntouched"
  >
    <p class="quiet">{{ $t('savedGroups.once') }}</p>
    <div class="row">
      <strong class="label">{{ $t('savedGroups.set') }}</strong>
      <ChoiceGroup
        v-model="setChoice"
        :label="$t('savedGroups.set')"
        :choices="SET_CHOICES"
        :label-of="(one) => $t(`savedGroups.sets.${one}`)"
      />
    </div>
    <FactSetEditor v-if="setChoice === 'own'" v-model="ownSet" without-cards />
    <div class="row">
      <strong class="label">{{ $t('speed.title') }}</strong>
      <ChoiceGroup
        :model-value="quickMs === undefined ? sharedValueOf((one) => one.quickMs) : quickMs"
        :label="$t('speed.title')"
        :choices="QUICK_LIMITS_MS"
        :label-of="(ms) => (ms ? secondsText(ms) : $t('speed.off'))"
        @update:model-value="quickMs = $event"
      />
    </div>
    <div v-for="comfort in [...SUPPORTS, ...COMFORTS]" :key="comfort" class="row">
      <strong class="label">{{ $t(`comfort.names.${comfort}`) }}</strong>
      <ChoiceGroup
        :model-value="stateOf(comfort)"
        :label="$t(`comfort.names.${comfort}`)"
        :choices="[true, false]"
        :label-of="(isOn) => $t(isOn ? 'savedGroups.on' : 'savedGroups.off')"
        @update:model-value="comforts[comfort] = $event"
      />
      <p class="quiet note">
        <strong v-if="stateOf(comfort) === undefined">{{
          $t('savedGroups.mixed', { n: countWith(comfort), all: members.length })
        }}</strong>
        {{ $t(`comfort.notes.${comfort}`) }}
      </p>
    </div>
  </FormDialog>
</template>

<style scoped>
.label {
  width: 11rem;
}

.note {
  flex: 1;
  line-height: 1.2;
}
</style>
