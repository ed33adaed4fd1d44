<script setup lang="ts">
import PlayingCard from '../../../ui/PlayingCard.vue'
</script>

<template>
  <span class="fan">
    <PlayingCard />
    <PlayingCard card="3x4" />
    <PlayingCard card="12" />
  </span>
</template>

<style scoped>
.fan {
  --card-width: 4.3rem;
  display: flex;

  & > :first-child {
    margin: 1rem -2.4rem 0 0;
    rotate: -15deg;
  }

  & > :nth-child(2) {
    rotate: -3deg;
  }

  & > :last-child {
    margin: 0.7rem 0 0 -0.5rem;
    rotate: 11deg;
  }
}
</style>
