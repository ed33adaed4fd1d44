<script setup lang="ts">
import RiverScene from '../../ui/RiverScene.vue'

/** The riverbank that a lesson's pages stand on: a row of tools, the page itself, and a row of buttons. */
defineProps<{ title: string }>()
</script>

<template>
  <RiverScene far-bank="11rem" near-bank="7rem">
    <header>
      <slot name="back" />
      <h1 class="one-line">{{ title }}</h1>
      <slot name="tools" />
    </header>
    <div class="middle"><slot /></div>
    <footer><slot name="buttons" /></footer>
  </RiverScene>
</template>

<style scoped>
header,
footer {
  display: flex;
  flex: none;
  gap: var(--space-2);
  align-items: center;
  padding-inline: var(--space-3);
}

header > :deep(.button) {
  flex: none;
}

/* Six buttons must still fit across the narrowest screen. */
[data-comfort~='largerText'] header > :deep(.button:not(.round)),
[data-comfort~='largerText'] footer > :deep(.button:not(.round)) {
  gap: var(--space-1);
  padding-inline: var(--space-3);
}

header {
  height: 4.6rem;
}

h1 {
  flex: 1;
  padding-inline: var(--space-2);
  color: var(--teal-dark);
}

.middle {
  display: flex;
  flex: 1;
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
  min-height: 0;
  padding-inline: var(--space-3);
}

footer {
  justify-content: center;
  height: 5rem;
}
</style>
