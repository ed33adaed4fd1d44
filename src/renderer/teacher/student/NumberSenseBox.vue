<script setup lang="ts">
import { ref } from 'vue'
import type { NumberSense } from '../../../core/games/dice/number-sense'
import type { Student } from '../../../core/roster/student'
import { scoreText } from '../../locales/format'
import { numberSenseLines } from '../../ui/progress/wording'
import AppButton from '../../ui/AppButton.vue'
import ClaimHistory from './ClaimHistory.vue'

defineProps<{ student: Student; numberSense: NumberSense }>()

const isShowingClaims = ref(false)
</script>

<template>
  <section class="box" :aria-label="$t('numberSense.title')">
    <h3>{{ $t('numberSense.title') }}</h3>
    <p v-for="line in numberSenseLines(numberSense)" :key="line">{{ line }}</p>
    <p class="quiet">
      {{
        numberSense.byDiceUsed
          .map((score) => $t('numberSense.byDice', { n: score.diceUsed, score: scoreText(score) }, score.diceUsed))
          .join($t('common.listSeparator'))
      }}
    </p>
    <AppButton tone="quiet" @click="isShowingClaims = true">{{ $t('numberSense.showClaims') }}</AppButton>
    <ClaimHistory v-if="isShowingClaims" :student @close="isShowingClaims = false" />
  </section>
</template>
