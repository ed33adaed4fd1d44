<script setup lang="ts">
import { Bookmark, Lightbulb, Presentation } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { NO_FILTER } from '../../../core/learning/filter'
import { remedyFor, type Remedy } from '../../../core/learning/remedies'
import type { AdultGroup } from '../../../core/learning/rota'
import { withWholeSums } from '../../locales/format'
import { groupTitle, helpText, queryBehind } from '../../ui/progress/cause-wording'
import { foundersOf, joinersText, whyText } from '../../ui/progress/plan-wording'
import AppButton from '../../ui/AppButton.vue'
import GroupDialog from '../groups/GroupDialog.vue'
import ChildChip from '../results/ChildChip.vue'
import { useDesk } from '../results/desk-context'
import { startWork, WORK_ICONS } from './group-work'

/** One adult's group. Its first button does what the advice says, and the others are work to follow that. */
const { classId, group } = defineProps<{ classId: string; group: AdultGroup; number: number }>()

const [route, router] = [useRoute(), useRouter()]
const { students, studentsWith, showAnswers } = useDesk()
const isSaving = ref(false)

const title = computed(() => groupTitle(group))
const remedy = computed(() => remedyFor(group.need))
const works = computed(() => [remedy.value.work, remedy.value.work === 'game' ? 'sheets' : 'game'] as const)

const start = (work: Remedy['work']) => startWork(router, { ...group, classId, work }, route.fullPath)

function showPictures() {
  const { studentIds, deck, pairs, facts } = group
  const { picture, work } = remedy.value
  const isPaired = pairs.length > 0
  const query = {
    picture: picture === 'pair' && !isPaired ? 'array' : picture,
    facts: (isPaired ? pairs.flat() : facts).join(),
    studentIds: studentIds.join(),
    deck: deck.join(),
    work,
  }
  return router.push({ name: 'group-slides', params: { classId }, query })
}

const showWhy = () =>
  showAnswers(title.value, {
    ...queryBehind(group.need, group.facts),
    studentIds: foundersOf(group),
    filter: NO_FILTER,
  })
</script>

<template>
  <section class="box group" :aria-label="title">
    <header>
      <h3>
        <span class="quiet">{{ $t('rota.adult', { number }) }}</span> {{ withWholeSums(title) }}
      </h3>
      <AppButton tone="quiet" :icon="Bookmark" :label="$t('rota.save')" @click="isSaving = true" />
    </header>
    <div class="row">
      <ChildChip v-for="student in studentsWith(group.studentIds)" :key="student.id" :student />
    </div>
    <button type="button" class="figure" @click="showWhy">{{ withWholeSums(whyText(group, students)) }}</button>
    <p v-if="group.joinerIds.length > 0" class="quiet">{{ joinersText(group, students) }}</p>
    <p class="help"><Lightbulb aria-hidden="true" />{{ helpText(group.need) }}</p>
    <div class="row actions">
      <AppButton v-if="remedy.picture" tone="sunny" :icon="Presentation" @click="showPictures">{{
        $t(`rota.pictures.${remedy.picture}`)
      }}</AppButton>
      <AppButton
        v-for="work in works"
        :key="work"
        :tone="!remedy.picture && work === remedy.work ? 'sunny' : 'quiet'"
        :icon="WORK_ICONS[work]"
        @click="start(work)"
        >{{ $t(`rota.work.${work}`) }}</AppButton
      >
    </div>
    <GroupDialog v-if="isSaving" :class-id :group="{ studentIds: group.studentIds }" @close="isSaving = false" />
  </section>
</template>

<style scoped>
.group {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding-block: var(--space-3);
}

header {
  display: flex;
  align-items: center;
}

h3 {
  flex: 1;
  font-size: calc(var(--text-m) * 1.1);
}

.figure {
  font-size: var(--text-s);
}

.actions {
  margin-top: auto;
}
</style>
