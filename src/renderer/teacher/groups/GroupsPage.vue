<script setup lang="ts">
import { Pencil, Plus, Printer, SlidersHorizontal, Trash2 } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import type { SavedGroup } from '../../../api/planning'
import type { SchoolClass } from '../../../api/records'
import { CHILD_COMFORTS } from '../../../core/comfort'
import { factsIn } from '../../../core/facts/fact-set'
import { call } from '../../bridge'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import EmptyState from '../../ui/EmptyState.vue'
import { useLoaded } from '../../ui/loaded'
import { useComfort } from '../../ui/stores/comfort'
import { useNotices } from '../../ui/stores/notices'
import NoStudentsYet from '../NoStudentsYet.vue'
import ChildChip from '../results/ChildChip.vue'
import { useDesk } from '../results/desk-context'
import GiveDialog from './GiveDialog.vue'
import GroupDialog from './GroupDialog.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { studentsWith } = useDesk()
const comfort = useComfort()
const changes = ref(0)
const groups = useLoaded(() => {
  void changes.value
  return call('groups.list', { classId: schoolClass.id })
})
const edited = shallowRef<Partial<SavedGroup> | null>(null)
const givenTo = shallowRef<SavedGroup | null>(null)

/** What its children have now. */
function settingsOf({ studentIds }: SavedGroup): string[] {
  const sets = studentsWith(studentIds).map(({ ownSet }) => ownSet && factsIn(ownSet))
  const [first] = sets
  const shared = first ? t('savedGroups.sameSet', first.length) : t('savedGroups.allDeck')
  const comforts = CHILD_COMFORTS.flatMap((one) => {
    const n = studentIds.filter((id) => comfort.saved.students[id]?.includes(one)).length
    const [name, all] = [t(`comfort.names.${one}`), studentIds.length]
    if (n === 0) return []
    return n === all ? name : t('savedGroups.some', { name, n, all })
  })
  return [sets.every((set) => set?.join() === first?.join()) ? shared : t('savedGroups.mixedSets'), ...comforts]
}

async function remove({ id: groupId, name }: SavedGroup) {
  const classId = schoolClass.id
  async function setRemoved(isRemoved: boolean) {
    await call('groups.setRemoved', { classId, groupId, isRemoved })
    changes.value += 1
  }
  await setRemoved(true)
  useNotices().tell(t('savedGroups.removed', { name }), () => setRemoved(false))
}
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="groups" class="stack saved-groups">
    <EmptyState v-if="groups.length === 0" :title="$t('savedGroups.none')" :text="$t('savedGroups.how')">
      <AppButton tone="primary" :icon="Plus" @click="edited = {}">{{ $t('savedGroups.new') }}</AppButton>
    </EmptyState>
    <div v-else class="row">
      <AppButton tone="primary" :icon="Plus" @click="edited = {}">{{ $t('savedGroups.new') }}</AppButton>
      <p class="quiet">{{ $t('savedGroups.how') }}</p>
    </div>
    <section v-for="group in groups" :key="group.id" class="box stack" :aria-label="group.name">
      <header class="row">
        <h2 class="one-line" dir="auto">{{ group.name }}</h2>
        <template v-if="group.studentIds.length > 0">
          <AppButton :icon="SlidersHorizontal" @click="givenTo = group">{{ $t('savedGroups.give') }}</AppButton>
          <AppButton
            :icon="Printer"
            @click="$router.push({ name: 'paper', query: { studentIds: group.studentIds.join() } })"
            >{{ $t('savedGroups.sheets') }}</AppButton
          >
        </template>
        <AppButton :icon="Pencil" @click="edited = group">{{ $t('savedGroups.edit') }}</AppButton>
        <AppButton
          tone="quiet"
          :icon="Trash2"
          :label="$t('savedGroups.remove', { name: group.name })"
          @click="remove(group)"
        />
      </header>
      <p v-if="group.studentIds.length === 0" class="quiet">{{ $t('savedGroups.empty') }}</p>
      <template v-else>
        <div class="row">
          <ChildChip v-for="student in studentsWith(group.studentIds)" :key="student.id" :student />
        </div>
        <p class="quiet">{{ settingsOf(group).join(' · ') }}</p>
      </template>
    </section>
    <GroupDialog
      v-if="edited"
      :class-id="schoolClass.id"
      :group="edited"
      @saved="changes += 1"
      @close="edited = null"
    />
    <GiveDialog
      v-if="givenTo"
      :name="givenTo.name"
      :members="studentsWith(givenTo.studentIds)"
      :deck="schoolClass.deck"
      @close="givenTo = null"
    />
  </div>
</template>

<style scoped>
section.box.stack {
  gap: var(--space-2);
  padding-block: var(--space-3);
}

header h2 {
  flex: 1;
}
</style>
