<script setup lang="ts">
import { pictureOf } from '../../../ui/river-life/pictures'
</script>

<template>
  <span class="pond"
    ><img v-for="kind in ['frog', 'duckling', 'dragonfly']" :key="kind" :src="pictureOf(kind)" alt=""
  /></span>
</template>

<style scoped>
.pond {
  position: relative;
  display: flex;
  align-items: end;
  padding: 0 var(--space-2) var(--space-3);
  border-radius: 50%;
  background: radial-gradient(closest-side, var(--water) 98%, transparent) bottom / 100% 55% no-repeat;
}

img {
  width: 6rem;

  &:nth-child(2) {
    width: 4.6rem;
  }

  &:last-child {
    position: absolute;
    inset: -1.8rem 0 auto auto;
    width: 3.6rem;
  }
}
</style>
