<script setup lang="ts">
import { BookOpen, Printer } from '@lucide/vue'
import { ref } from 'vue'
import PrintPanel from '../../print/PrintPanel.vue'
import AppButton from '../../ui/AppButton.vue'
import FirstLesson from '../../print/lessons/FirstLesson.vue'
import { firstLesson } from '../../print/lessons/printouts'

const isPrinting = ref(false)
</script>

<template>
  <div class="stack">
    <header class="row">
      <h1>{{ $t('desk.help') }}</h1>
      <AppButton class="push" :icon="isPrinting ? BookOpen : Printer" @click="isPrinting = !isPrinting">{{
        $t(isPrinting ? 'firstLesson.read' : 'firstLesson.print')
      }}</AppButton>
    </header>
    <PrintPanel v-if="isPrinting" :printout="firstLesson" />
    <FirstLesson v-else class="box page" />
  </div>
</template>

<style scoped>
.page {
  max-width: 58rem;
  margin-inline: auto;
  padding: var(--space-5) var(--space-6);
}
</style>
