<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { LEADS, type Lead } from '../../../api/room'
import type { Group } from '../../../core/learning/groups'
import { call } from '../../bridge'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import ChoiceChip from '../../ui/ChoiceChip.vue'
import { vFocus } from '../../ui/focus'
import { useLoaded } from '../../ui/loaded'
import { groupTitle } from '../../ui/progress/cause-wording'

/** Gives the picked children something of their own to do. A suggested group's need shows only in private. */
const { classId, presentIds, isPrivate } = defineProps<{ classId: string; presentIds: string[]; isPrivate: boolean }>()
const pickedIds = defineModel<string[]>({ required: true })
const emit = defineEmits<{ lead: [lead: Lead]; close: [] }>()

const plan = useLoaded(() => call('progress.plan', { classId }))
const saved = useLoaded(() => call('groups.list', { classId }))

interface Choice {
  name: string
  studentIds: string[]
}

const whoAreHere = (groups: Choice[]) =>
  groups
    .map(({ name, studentIds }) => ({ name, studentIds: studentIds.filter((id) => presentIds.includes(id)) }))
    .filter(({ studentIds }) => studentIds.length > 0)

const nameOf = (group: Group, index: number) =>
  isPrivate ? groupTitle(group) : t('roomLead.groupNumber', { number: index + 1 })

const lists = computed(() => {
  const suggested = (plan.value?.rota.groups ?? []).map((group, index) => ({ ...group, name: nameOf(group, index) }))
  return [
    { label: t('savedGroups.inRoom'), groups: whoAreHere(saved.value ?? []) },
    { label: t('roomLead.suggested'), groups: whoAreHere(suggested) },
  ].filter(({ groups }) => groups.length > 0)
})

const isPicked = ({ studentIds }: Choice) => studentIds.every((id) => pickedIds.value.includes(id))

function toggle(group: Choice) {
  const others = pickedIds.value.filter((id) => !group.studentIds.includes(id))
  pickedIds.value = isPicked(group) ? others : [...others, ...group.studentIds]
}
</script>

<template>
  <div class="stack bar">
    <div class="row" role="group" :aria-label="$t('roomLead.groupDoes')">
      <strong class="count" role="status">{{ $t('roomLead.pick', pickedIds.length) }}</strong>
      <AppButton
        v-for="lead in LEADS"
        :key="lead"
        tone="primary"
        :disabled="pickedIds.length === 0"
        @click="emit('lead', lead)"
        >{{ $t(`roomDesk.leads.${lead}`) }}</AppButton
      >
      <AppButton v-focus tone="quiet" :icon="X" :label="$t('common.cancel')" @click="emit('close')" />
    </div>
    <div v-for="{ label, groups } in lists" :key="label" class="row" role="group" :aria-label="label">
      <span aria-hidden="true">{{ label }}</span>
      <ChoiceChip v-for="(group, index) in groups" :key="index" :chosen="isPicked(group)" @click="toggle(group)">{{
        group.name
      }}</ChoiceChip>
    </div>
  </div>
</template>

<style scoped>
.bar {
  gap: var(--space-2);
  padding: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--sun-pale);
  font-size: var(--text-s);
}

.count {
  flex: 1;
  font-size: var(--text-m);
}
</style>
