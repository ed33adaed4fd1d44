<script setup lang="ts">
import { Lightbulb, Play, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { NO_FILTER } from '../../../core/learning/filter'
import type { Group } from '../../../core/learning/groups'
import type { Player } from '../../../core/games/players'
import { call } from '../../bridge'
import { t } from '../../locales'
import { factText, listText, withWholeSums } from '../../locales/format'
import { groupTitle, helpText, queryBehind } from '../../ui/progress/cause-wording'
import AppButton from '../../ui/AppButton.vue'
import ChildChip from '../results/ChildChip.vue'
import { useDesk } from '../results/desk-context'

const { classId, group } = defineProps<{ classId: string; group: Group }>()

const [route, router] = [useRoute(), useRouter()]
const { studentsWith, showAnswers } = useDesk()

const title = computed(() => groupTitle(group))

const reason = computed(() => {
  const { need, facts, studentIds } = group
  const values = { ...need, facts: listText(facts.map(factText)), fact: 'fact' in need ? factText(need.fact) : '' }
  return t(`tomorrow.why.${need.kind}`, values, studentIds.length)
})

async function play() {
  const players: Player[] = group.studentIds.map((studentId) => ({ kind: 'student', studentId }))
  if (players.length === 1) players.push({ kind: 'computer', level: 'gentle' })
  const { gameId } = await call('games.deal', { activity: 'pairs', classId, players, facts: group.deck })
  await router.push({ name: 'pairs', params: { gameId }, query: { back: route.fullPath } })
}

const printSheets = () =>
  router.push({ name: 'paper', query: { studentIds: group.studentIds.join(), facts: group.deck.join(), print: 'now' } })

const showWhy = () =>
  showAnswers(title.value, { ...queryBehind(group.need, group.facts), studentIds: group.studentIds, filter: NO_FILTER })
</script>

<template>
  <section class="box group" :aria-label="title">
    <h3>{{ withWholeSums(title) }}</h3>
    <div class="row">
      <ChildChip v-for="student in studentsWith(group.studentIds)" :key="student.id" :student />
    </div>
    <button type="button" class="figure" @click="showWhy">{{ withWholeSums(reason) }}</button>
    <p class="help"><Lightbulb aria-hidden="true" />{{ helpText(group.need) }}</p>
    <div class="row actions">
      <AppButton tone="sunny" :icon="Play" @click="play">{{ $t('tomorrow.play') }}</AppButton>
      <AppButton :icon="Printer" @click="printSheets">{{ $t('tomorrow.sheets') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
.group {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding-block: var(--space-3);
}

h3 {
  font-size: calc(var(--text-m) * 1.1);
}

.figure {
  font-size: var(--text-s);
}

.actions {
  margin-top: auto;
}
</style>
