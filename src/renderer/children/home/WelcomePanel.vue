<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { createSampleClass } from '../../ui/stores/sample-class'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { vFocus } from '../../ui/focus'
import { useForTeacher } from '../for-teacher'

const { ExistingData, DeskLanguage } = useForTeacher()
const router = useRouter()
const isFinding = ref(false)

async function trySample() {
  await router.push(await createSampleClass())
}

async function carryOn() {
  isFinding.value = false
  await useSchool().load()
}
</script>

<template>
  <section class="panel welcome">
    <h2>{{ $t('home.welcome') }}</h2>
    <p>{{ $t('home.welcomeText') }}</p>
    <div class="row">
      <AppButton v-focus large tone="primary" :icon="Plus" @click="router.push({ name: 'new-class' })">{{
        $t('home.makeClass')
      }}</AppButton>
      <AppButton large @click="trySample">{{ $t('sample.try') }}</AppButton>
    </div>
    <AppButton class="existing" tone="quiet" :icon="FolderOpen" @click="isFinding = true">{{
      $t('existing.ask')
    }}</AppButton>
    <AppDialog v-if="isFinding" :title="$t('existing.title')" width="36rem" @close="isFinding = false">
      <ExistingData @found="carryOn" />
    </AppDialog>
    <p class="quiet">{{ $t('home.staysHere') }}</p>
    <DeskLanguage />
  </section>
</template>

<style scoped>
.welcome {
  display: grid;
  gap: var(--space-4);
  justify-items: center;
  width: 42rem;
  font-size: var(--text-l);
  text-align: center;
}

h2 {
  font-size: var(--text-xl);
}

.welcome .existing {
  min-height: var(--target);
  font-size: var(--text-m);
}

.row {
  gap: var(--space-4);
}
</style>
