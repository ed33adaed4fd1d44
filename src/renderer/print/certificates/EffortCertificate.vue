<script setup lang="ts">
import type { Effort } from '../../../core/learning/achievements'
import type { Progress } from '../../../core/learning/progress'
import { numberText } from '../../locales'
import { periodText } from '../../ui/progress/wording'
import StarShape from '../StarShape.vue'
import CertificateSheet from './CertificateSheet.vue'
import type { Award } from './options'

defineProps<{ award: Award; effort: Effort; days: Progress['days'] }>()
</script>

<template>
  <CertificateSheet
    :award
    :title="$t('certificate.effort')"
    :praise="$t('certificate.tried')"
    :proof="periodText(days)"
    scene="ducks"
  >
    <ul>
      <template v-for="(count, name) in effort" :key="name">
        <li v-if="count > 0">
          <StarShape />
          <p>
            <strong>{{ numberText(count) }}</strong> {{ $t(`certificate.counts.${name}`, count) }}
          </p>
        </li>
      </template>
    </ul>
  </CertificateSheet>
</template>

<style scoped>
ul {
  display: flex;
  gap: 11mm;
}

li {
  display: flex;
  gap: 2.5mm;
  align-items: center;
  font-size: 11pt;
  line-height: 1.1;
  text-align: start;
}

svg {
  width: 14mm;
}

strong {
  display: block;
  color: var(--teal);
  font-size: 24pt;
}
</style>
