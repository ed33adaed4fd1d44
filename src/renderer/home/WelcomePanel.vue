<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { createSampleClass } from '../stores/sample-class'
import AppButton from '../ui/AppButton.vue'
import { vFocus } from '../ui/focus'

const router = useRouter()

async function trySample() {
  await router.push(await createSampleClass())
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
    <p class="quiet">{{ $t('home.staysHere') }}</p>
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

.row {
  gap: var(--space-4);
}
</style>
