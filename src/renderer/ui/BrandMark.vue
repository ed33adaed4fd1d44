<template>
  <span class="brand">
    <img src="../../../resources/icon.svg" alt="" />
    {{ $t('app.name') }}
  </span>
</template>

<style scoped>
.brand {
  display: inline-flex;
  gap: 0.3em;
  align-items: center;
  font-weight: bold;
}

img {
  width: 1.25em;
  height: 1.25em;
}
</style>
