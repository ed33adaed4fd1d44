<script setup lang="ts">
import { PencilLine, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SetEntry } from '../../../api/paper'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { usePaperLinks } from './links'
import SheetCode from '../../print/worksheets/SheetCode.vue'
import { setTitle } from './wording'

/** `lessonId` is the lesson that is under way, if any. */
const { sets, lessonId } = defineProps<{ sets: SetEntry[]; lessonId: string | null }>()
const emit = defineEmits<{ changed: [] }>()

const MOST_AT_FIRST = 3

const linkTo = usePaperLinks()
const showsAll = ref(false)

/** Those that wait to be marked, and the latest in any case. */
const shortList = computed(() =>
  sets
    .filter(({ isPutAway }) => !isPutAway)
    .filter(({ waitingCount }, index) => waitingCount > 0 || index === 0)
    .slice(0, MOST_AT_FIRST),
)

async function togglePutAway({ id, isPutAway }: SetEntry) {
  await call('paper.putAway', { setId: id, isPutAway: !isPutAway })
  emit('changed')
}

async function useInLesson(setId: string) {
  if (lessonId) await call('paper.useInLesson', { setId, lessonId })
  emit('changed')
}
</script>

<template>
  <ul class="box">
    <li v-for="set in showsAll ? sets : shortList" :key="set.id" class="row">
      <SheetCode :code="set.code" />
      <div class="about">
        <strong :id="set.id">{{ setTitle(set) }}</strong>
        <p class="quiet">
          {{ $t('paper.marked', { marked: set.markedCount, all: set.sheetCount }) }}
          <template v-if="set.isPutAway">{{ $t('paper.isPutAway') }}</template>
          <template v-else-if="lessonId && set.lessonId === lessonId">{{ $t('paper.isInLesson') }}</template>
        </p>
      </div>
      <div class="row" role="group" :aria-labelledby="set.id">
        <AppButton
          v-if="lessonId && set.lessonId !== lessonId && set.markedCount === 0"
          tone="sunny"
          @click="useInLesson(set.id)"
          >{{ $t('paper.useInLesson') }}</AppButton
        >
        <AppButton
          :tone="set.waitingCount > 0 ? 'primary' : 'plain'"
          :icon="PencilLine"
          @click="$router.push(linkTo('paper-mark', { setId: set.id }))"
          >{{ set.waitingCount > 0 ? $t('paper.mark') : $t('paper.seeMarks') }}</AppButton
        >
        <AppButton :icon="Printer" @click="$router.push(linkTo('paper-reprint', { setId: set.id }))">{{
          $t('paper.printAgain')
        }}</AppButton>
        <AppButton tone="quiet" @click="togglePutAway(set)">{{
          set.isPutAway ? $t('paper.bringBack') : $t('paper.putAway')
        }}</AppButton>
      </div>
    </li>
    <li v-if="sets.length > shortList.length">
      <AppButton tone="quiet" :aria-expanded="showsAll" @click="showsAll = !showsAll">{{
        showsAll ? $t('paper.showFewer') : $t('paper.showAll', { n: sets.length })
      }}</AppButton>
    </li>
  </ul>
</template>

<style scoped>
ul.box {
  padding: 0 var(--space-3);
}

li {
  column-gap: var(--space-3);
  padding: var(--space-2) 0;

  & + & {
    border-top: 1px solid var(--line);
  }
}

.about {
  flex: 1 1 14rem;
}
</style>
