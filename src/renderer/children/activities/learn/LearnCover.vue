<script setup lang="ts">
import AnimalNumber from '../../../ui/animals/AnimalNumber.vue'
</script>

<template>
  <AnimalNumber class="animals" :value="246" />
</template>

<style scoped>
.animals {
  --animal-height: 4.7rem;
}
</style>
