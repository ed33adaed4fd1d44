<script setup lang="ts">
import urls from 'virtual:avatars'
import type { AnyAvatar } from '../../core/roster/avatars'

const { size = '2rem' } = defineProps<{ avatar: AnyAvatar; size?: string }>()
</script>

<template>
  <img class="avatar" :src="urls[avatar]" alt="" draggable="false" :style="{ width: size, height: size }" />
</template>

<style scoped>
.avatar {
  flex: none;
  vertical-align: middle;
}
</style>
