<template>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 1.8l3.1 6.6 7.1 1-5.2 5 1.3 7.2-6.3-3.5-6.3 3.5 1.3-7.2-5.2-5 7.1-1z" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  fill: var(--star-fill, var(--sun));
  stroke: var(--sun-dark);
  stroke-linejoin: round;
  stroke-width: var(--star-line, 1.2);
}
</style>
