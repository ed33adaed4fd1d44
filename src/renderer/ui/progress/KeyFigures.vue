<script setup lang="ts">
defineProps<{ figures: { name: string; value: string | number; note: string }[] }>()
</script>

<template>
  <dl class="key-figures">
    <div v-for="{ name, value, note } in figures" :key="name">
      <dt>{{ name }}</dt>
      <dd>
        <strong>{{ value }}</strong> <span>{{ note }}</span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.7em;
}

dl > div {
  padding: 0.5em 0.9em;
  border-radius: var(--radius-m);
  background: var(--teal-pale);
}

dd {
  font-size: 0.9em;
}

span {
  display: inline-block;
}

strong {
  margin-inline-end: 0.1em;
  color: var(--teal-dark);
  font-size: 2.1em;
  line-height: 1.15;
}
</style>
