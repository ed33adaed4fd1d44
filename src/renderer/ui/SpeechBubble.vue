<script setup lang="ts">
import type { AnyAvatar } from '../../core/roster/avatars'
import AvatarIcon from './AvatarIcon.vue'

defineProps<{ name: string; avatar: AnyAvatar; isReply?: boolean }>()
</script>

<template>
  <div class="speech" :class="{ reply: isReply }">
    <div class="speaker">
      <AvatarIcon :avatar size="2.6rem" />
      <span class="one-line">{{ name }}</span>
    </div>
    <p class="bubble">
      <span class="two-lines"><slot /></span>
    </p>
  </div>
</template>

<style scoped>
.speech {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  min-width: 0;
  animation: pop var(--steady) var(--ease) backwards;
}

.reply {
  flex-direction: row-reverse;
  animation-delay: 250ms;
}

.speaker {
  display: grid;
  flex: none;
  justify-items: center;
  max-width: 5.6em;
  font-size: var(--text-s);
  font-weight: bold;

  span {
    max-width: 100%;
  }
}

.bubble {
  position: relative;
  min-width: 0;
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius-l);
  background: var(--paper);
  filter: drop-shadow(0 0.12rem 0.15rem rgb(20 50 55 / 0.25));
  font-size: calc(var(--text-l) * 1.08);
  line-height: 1.25;

  &::before {
    content: '';
    position: absolute;
    inset: calc(50% - 0.5rem) auto auto -0.7rem;
    width: 1rem;
    height: 1rem;
    background: inherit;
    clip-path: polygon(0 30%, 100% 0, 100% 100%);
  }
}

.reply .bubble::before {
  inset-inline: auto -0.7rem;
  scale: -1 1;
}
</style>
