<script setup lang="ts">
import { Hourglass, Zap } from '@lucide/vue'
import type { Speed } from '../../../core/learning/speed'

defineProps<{ speed: Speed }>()
</script>

<template>
  <Zap v-if="speed === 'quick'" fill="currentColor" :stroke-width="1" aria-hidden="true" />
  <Hourglass v-else :stroke-width="2.6" aria-hidden="true" />
</template>
