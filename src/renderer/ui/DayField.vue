<script setup lang="ts">
defineProps<{ label: string }>()

/** A local day, or null while the box is empty. */
const day = defineModel<string | null>({ required: true })

/** While a year is being typed, the box passes through the years 2, 20 and 202. */
function take({ target }: Event) {
  const { value, validity } = target as HTMLInputElement
  if (validity.valid) day.value = value || null
}
</script>

<template>
  <label class="row">
    {{ label }}
    <input type="date" min="1900-01-01" max="9999-12-31" :value="day" @change="take" />
  </label>
</template>

<style scoped>
input {
  min-height: 2.1rem;
  padding: 0 var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: white;
}
</style>
