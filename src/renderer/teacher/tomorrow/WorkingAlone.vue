<script setup lang="ts">
import { Lightbulb, Printer } from '@lucide/vue'
import { useRouter } from 'vue-router'
import type { Rota } from '../../../core/learning/rota'
import { withWholeSums } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { groupTitle } from '../../ui/progress/cause-wording'
import { namesText } from '../../ui/progress/plan-wording'
import ChildChip from '../results/ChildChip.vue'
import { useDesk } from '../results/desk-context'

const { rota, week } = defineProps<{ rota: Rota; week: 'next' | undefined }>()

const router = useRouter()
const { students, studentsWith } = useDesk()

const printSheets = () =>
  router.push({ name: 'paper', query: { studentIds: rota.aloneIds.join(), week, print: 'now' } })
</script>

<template>
  <section class="box stack" :aria-label="$t('rota.alone', rota.aloneIds.length)">
    <div class="row">
      <h3>{{ $t('rota.alone', rota.aloneIds.length) }}</h3>
      <p class="help"><Lightbulb aria-hidden="true" />{{ $t('rota.aloneDo') }}</p>
      <AppButton class="push" tone="quiet" :icon="Printer" @click="printSheets">{{ $t('rota.aloneSheets') }}</AppButton>
    </div>
    <div class="row">
      <ChildChip v-for="student in studentsWith(rota.aloneIds)" :key="student.id" :student />
    </div>
    <details v-if="rota.waiting.length > 0">
      <summary>{{ $t('rota.next') }}</summary>
      <ol>
        <li v-for="group in rota.waiting" :key="group.studentIds.join()">
          <strong>{{ withWholeSums(groupTitle(group)) }}</strong> {{ namesText(group.studentIds, students) }}
        </li>
      </ol>
    </details>
  </section>
</template>

<style scoped>
.box {
  gap: var(--space-2);
  padding-block: var(--space-3);
}

details {
  font-size: var(--text-s);
}

summary {
  width: fit-content;
  min-height: 1.5rem;
  color: var(--teal);
  font-weight: bold;
  cursor: pointer;
}

strong {
  margin-inline-end: var(--space-2);
}
</style>
