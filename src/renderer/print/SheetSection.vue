<script setup lang="ts">
/** A part of a printed page. `shown` and `all` say that its list stops early. */
const { note = '', shown = 0, all = 0 } = defineProps<{ title: string; note?: string; shown?: number; all?: number }>()
</script>

<template>
  <section>
    <h3>
      {{ title }}
      <small v-if="all > shown">{{ $t('report.firstOf', { shown, all }) }}</small>
      <small v-else-if="note">{{ note }}</small>
    </h3>
    <slot />
  </section>
</template>

<style scoped>
section {
  min-width: 0;
  font-size: 9.5pt;
  line-height: 1.25;
}

h3 {
  margin-bottom: 1.4mm;
  border-bottom: 0.3mm solid var(--water-deep);
  color: var(--teal-dark);
  font-size: 11.5pt;
}

small {
  margin-inline-start: 1mm;
  color: var(--ink-soft);
  font-size: 8.5pt;
  font-weight: normal;
}
</style>
