<script setup lang="ts">
import { shallowRef } from 'vue'
import type { LikelyMatch } from '../../../api/backups'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import MatchDialog from './MatchDialog.vue'

defineProps<{ matches: LikelyMatch[] }>()
defineEmits<{ decided: [] }>()

const reviewed = shallowRef<LikelyMatch | null>(null)

function sentenceOf({ classes: [one, other], children }: LikelyMatch): string {
  return other
    ? t('matches.twoClasses', { one: one?.name, other: other.name })
    : t('matches.oneClass', { name: one?.name, n: children.length }, children.length)
}
</script>

<template>
  <section v-if="matches.length > 0" class="box stack">
    <h2>{{ $t('matches.title') }}</h2>
    <div v-for="match in matches" :key="match.classes.map(({ id }) => id).join()" class="banner">
      <p>{{ sentenceOf(match) }}</p>
      <AppButton :aria-description="sentenceOf(match)" @click="reviewed = match">{{ $t('matches.review') }}</AppButton>
    </div>
  </section>
  <MatchDialog v-if="reviewed" :match="reviewed" @decided="$emit('decided')" @close="reviewed = null" />
</template>
