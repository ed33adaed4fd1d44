<script setup lang="ts">
import { DoorOpen, Hand } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import type { Student } from '../../../core/roster/student'
import { listText, shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { playSound } from '../../ui/sounds'

/** For children who have gone quiet. Whoever reads it may be the next child, who must not answer under their names. */
const { children, classmates } = defineProps<{ children: Student[]; classmates: Student[] }>()
const emit = defineEmits<{ here: []; gone: [] }>()

const names = computed(() => listText(children.map((child) => shortLabel(child, classmates))))

onMounted(() => playSound('ask'))
</script>

<template>
  <AppDialog :title="$t('station.stillThere')" width="36rem" large insistent>
    <p class="faces"><AvatarIcon v-for="{ id, avatar } in children" :key="id" :avatar size="6rem" /></p>
    <p class="faces two-lines">{{ names }}</p>
    <AppButton large tone="sunny" :icon="Hand" @click="emit('here')">{{
      $t('station.stillHere', children.length)
    }}</AppButton>
    <AppButton large :icon="DoorOpen" @click="emit('gone')">
      <span class="one-line">{{ $t('station.hasGone', { name: names }, children.length) }}</span>
    </AppButton>
  </AppDialog>
</template>

<style scoped>
.faces {
  font-size: var(--text-xl);
  font-weight: bold;
  text-align: center;
}
</style>
