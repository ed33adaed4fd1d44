<script setup lang="ts">
import type { Encoding } from '../../../api/lists'
import AppButton from '../../ui/AppButton.vue'
import EncodingChoice from './EncodingChoice.vue'

/** Shows the names that an encoding decides. With no names, the file does not fit it. */
defineProps<{ encoding: Encoding | undefined; names: string[] | null }>()
const emit = defineEmits<{ choose: [Encoding]; accept: [] }>()
</script>

<template>
  <div class="encoding">
    <p>{{ $t(names ? 'lists.encoding.question' : encoding ? 'lists.encoding.wrong' : 'lists.encoding.unknown') }}</p>
    <ul v-if="names" :aria-label="$t('lists.encoding.accented')">
      <li v-for="name in names" :key="name" class="one-line" dir="auto">{{ name }}</li>
    </ul>
    <div class="row">
      <AppButton v-if="names" @click="emit('accept')">{{ $t('lists.columnsAreRight') }}</AppButton>
      <label class="row">
        {{ $t('lists.encoding.label') }}
        <EncodingChoice :encoding @choose="emit('choose', $event)" />
      </label>
    </div>
  </div>
</template>

<style scoped>
.encoding {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  font-weight: bold;
}

div.row {
  gap: var(--space-2) var(--space-4);
}

label {
  font-size: var(--text-s);
}

select {
  width: auto;
}
</style>
