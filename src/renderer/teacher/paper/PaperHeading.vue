<script setup lang="ts">
import { ArrowLeft, Presentation } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'
import { usePaperLinks } from './links'

defineProps<{ title: string }>()

const linkTo = usePaperLinks()
</script>

<template>
  <header class="row page-heading">
    <AppButton
      v-if="$route.query.back"
      tone="sunny"
      :icon="Presentation"
      @click="$router.push(String($route.query.back))"
      >{{ $t('paper.toLesson') }}</AppButton
    >
    <AppButton v-if="$route.name !== 'paper'" :icon="ArrowLeft" @click="$router.push(linkTo('paper'))">{{
      $t('paper.toAll')
    }}</AppButton>
    <h2>{{ title }}</h2>
    <slot />
  </header>
</template>

<style scoped>
/* A long title wraps, and leaves the box for a code on its line. */
h2:has(+ form) {
  flex: 1 1 12rem;
}
</style>
