<script setup lang="ts">
const { note = '' } = defineProps<{ label: string; note?: string; large?: boolean }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <button type="button" class="switch" :class="{ large }" role="switch" :aria-checked="model" @click="model = !model">
    <span class="track" aria-hidden="true" />
    <span>
      <strong>{{ label }}</strong>
      <span v-if="note" class="quiet note">{{ note }}</span>
    </span>
  </button>
</template>

<style scoped>
.switch {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  min-height: 2.4rem;
  text-align: start;
}

.large {
  min-height: var(--target);
}

.note {
  display: block;
}

.track {
  flex: none;
  width: 2.6rem;
  padding: 0.18rem;
  border-radius: var(--radius-pill);
  background: white;
  box-shadow: inset 0 0 0 1px var(--line-strong);

  &::before {
    content: '';
    display: block;
    width: 1.15rem;
    height: 1.15rem;
    border-radius: 50%;
    background: var(--line-strong);
    transition: translate var(--quick);
  }
}

[aria-checked='true'] .track {
  background: var(--teal);
  box-shadow: none;

  &::before {
    background: white;
    translate: 1.09rem;
  }
}
</style>
