<script setup lang="ts">
import type { Avatar } from '../../../core/roster/avatars'
import { range } from '../../../core/lists'
import AvatarIcon from '../../ui/AvatarIcon.vue'

defineProps<{ avatar: Avatar }>()

const PLEATS = 20

const corners = range(0, PLEATS).map((pleat) => {
  const angle = (2 * Math.PI * pleat) / PLEATS
  return `${(20 + 17.4 * Math.sin(angle)).toFixed(2)} ${(20 - 17.4 * Math.cos(angle)).toFixed(2)}`
})
const frill = `M${corners.join('A3 3 0 0 1 ')}z`
</script>

<template>
  <div class="rosette" aria-hidden="true">
    <svg viewBox="0 0 40 56">
      <path d="M12 30L4 52l7.5-2.5L15 56l7-24z" fill="var(--teal)" />
      <path d="M28 30l8 22-7.5-2.5L25 56l-7-24z" fill="var(--teal-dark)" />
      <path :d="frill" fill="var(--sun)" stroke="var(--sun-dark)" stroke-width=".5" stroke-linejoin="round" />
      <circle cx="20" cy="20" r="13.6" fill="white" stroke="var(--sun-dark)" stroke-width=".7" />
    </svg>
    <AvatarIcon :avatar size="16mm" />
  </div>
</template>

<style scoped>
.rosette {
  position: relative;
  width: 34mm;

  img {
    position: absolute;
    inset: 9mm;
  }
}

svg {
  display: block;
}
</style>
