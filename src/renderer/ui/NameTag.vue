<script setup lang="ts">
import type { AnyAvatar } from '../../core/roster/avatars'
import AvatarIcon from './AvatarIcon.vue'

/** A child's picture and name. The slot adds a remark. */
defineProps<{ avatar: AnyAvatar; name: string }>()
</script>

<template>
  <span class="name-tag">
    <AvatarIcon :avatar size="1.4rem" />
    <strong class="whole-name" dir="auto">{{ name }}</strong>
    <span v-if="$slots.default" class="quiet remark"><slot /></span>
  </span>
</template>

<style scoped>
.name-tag {
  display: inline-flex;
  gap: 0.35rem;
  align-items: center;
  max-width: 100%;
  padding: 0.15rem var(--space-3) 0.15rem var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--tag, var(--desk));
  font-size: var(--text-s);
  vertical-align: middle;
}

strong {
  max-width: 14em;
}

.remark {
  white-space: nowrap;
}
</style>
