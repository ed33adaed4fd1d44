<script setup lang="ts">
import { KeyRound, LockKeyhole, LockKeyholeOpen, RectangleEllipsis } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import ChangePin, { type PinChange } from './ChangePin.vue'
import { usePinStatus } from '../../ui/pin-status'

const CHANGES = [
  ['change', RectangleEllipsis],
  ['newCode', KeyRound],
  ['remove', LockKeyholeOpen],
] as const
const NOTES = ['guards', 'locks', 'forgotten', 'notEncryption'] as const

const { status, refresh } = usePinStatus()
const change = ref<PinChange | null>(null)
</script>

<template>
  <div v-if="status" class="stack">
    <h1>{{ $t('pin.title') }}</h1>
    <section class="box state" :class="{ on: status.hasPin }">
      <span class="badge"><component :is="status.hasPin ? LockKeyhole : LockKeyholeOpen" aria-hidden="true" /></span>
      <div class="stack">
        <h2>{{ $t(status.hasPin ? 'pin.on' : 'pin.off') }}</h2>
        <p>{{ $t(status.hasPin ? 'pin.onText' : 'pin.offText') }}</p>
        <div v-if="status.hasPin" class="row">
          <AppButton tone="primary" :icon="LockKeyhole" @click="$router.push({ name: 'home' })">{{
            $t('pin.lockNow')
          }}</AppButton>
          <AppButton v-for="[name, icon] in CHANGES" :key="name" :icon @click="change = name">{{
            $t(`pin.changes.${name}.name`)
          }}</AppButton>
        </div>
        <div v-else class="row">
          <AppButton tone="primary" :icon="LockKeyhole" @click="change = 'set'">{{
            $t('pin.changes.set.name')
          }}</AppButton>
        </div>
      </div>
    </section>
    <div class="notes">
      <section v-for="note in NOTES" :key="note" class="box stack">
        <h2>{{ $t(`pin.notes.${note}.title`) }}</h2>
        <p>{{ $t(`pin.notes.${note}.text`) }}</p>
      </section>
    </div>
    <ChangePin v-if="change" :change @close="((change = null), refresh())" />
  </div>
</template>

<style scoped>
.state {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-5);
  align-items: center;
  padding: var(--space-5);
}

.badge {
  display: grid;
  place-items: center;
  width: 6rem;
  height: 6rem;
  border-radius: var(--radius-pill);
  background: var(--sun-pale);
  font-size: var(--text-2xl);

  .on & {
    background: var(--leaf-pale);
    color: var(--leaf);
  }
}

.notes {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);

  h2 {
    font-size: var(--text-m);
  }
}
</style>
