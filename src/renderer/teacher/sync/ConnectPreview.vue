<script setup lang="ts">
import type { SyncPreview } from '../../../api/sync'
import { numberText } from '../../locales'

defineProps<{ preview: SyncPreview }>()
</script>

<template>
  <div>
    <p>{{ $t('sync.dialog.reached', { ...preview.place }) }}</p>
    <p class="quiet">{{ $t(`sync.dialog.tls.${preview.place.tls}`) }}</p>
  </div>
  <div class="sides">
    <section v-for="(classes, side) in { sends: preview.here.classes, gets: preview.there }" :key="side" class="box">
      <h3>{{ $t(`sync.dialog.${side}`) }}</h3>
      <p v-if="classes.length === 0" class="quiet">{{ $t(`sync.dialog.${side}Nothing`) }}</p>
      <table v-else class="table">
        <thead>
          <tr>
            <th scope="col">{{ $t('copy.class') }}</th>
            <th scope="col" class="number">{{ $t('copy.students') }}</th>
            <th v-if="side === 'sends'" scope="col" class="number">{{ $t('copy.answers') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="one in classes" :key="one.name">
            <th scope="row" class="name">{{ one.name }}</th>
            <td class="number">{{ one.students }}</td>
            <td v-if="'answers' in one" class="number">{{ numberText(Number(one.answers)) }}</td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
  <p v-if="preview.here.classes.length > 0">{{ $t('sync.dialog.sendsText') }}</p>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
}

.name {
  overflow-wrap: anywhere;
}
</style>
