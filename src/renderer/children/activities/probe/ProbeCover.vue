<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
</script>

<template>
  <span class="glass"><Hourglass /></span>
</template>

<style scoped>
.glass {
  color: var(--teal);
  font-size: 4.5rem;
  line-height: 1;
}
</style>
