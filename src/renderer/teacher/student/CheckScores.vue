<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { call } from '../../call'
import { dayText, scoreText } from '../../locales/format'
import { useLoaded } from '../../ui/loaded'

/** A child's checks over time, newest first, each as a bar of its share right. */
const { studentId } = defineProps<{ studentId: string }>()

const checks = useLoaded(() => call('progress.checks', { studentId }))
const newestFirst = computed(() => checks.value?.toReversed() ?? [])
</script>

<template>
  <section v-if="newestFirst.length > 0" class="box" :aria-label="$t('checks.title')">
    <h3>{{ $t('checks.title') }}</h3>
    <ul tabindex="0" :aria-label="$t('checks.list')">
      <li v-for="{ id, day, kind, right, asked, questionCount, notAnswered } in newestFirst" :key="id">
        <span>{{ dayText(day) }}</span>
        <span class="bar" aria-hidden="true"><i :style="{ width: `${(100 * right) / questionCount}%` }" /></span>
        <RouterLink class="figure" :to="{ name: 'summary', params: { occasionId: id } }"
          ><strong>{{ scoreText({ right, outOf: asked }) }}</strong></RouterLink
        >
        <span class="quiet details">
          {{
            [
              $t(`check.kinds.${kind}`),
              notAnswered > 0 && $t('checks.notAnswered', { n: notAnswered }),
              asked < questionCount && $t('checks.stopped', { asked, all: questionCount }),
            ]
              .filter(Boolean)
              .join($t('common.listSeparator'))
          }}
        </span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  max-height: 19rem;
  padding-bottom: var(--space-1);
  overflow-y: auto;
}

li {
  display: grid;
  grid-template-columns: 6.8rem 1fr 4.4rem;
  column-gap: var(--space-2);
  align-items: center;
  margin-top: var(--space-1);
  line-height: 1.2;
}

.bar {
  height: 0.8rem;
  border-radius: var(--radius-s);
  background: var(--track);

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--teal);
  }
}

.details {
  grid-column: 1 / -1;
}
</style>
