<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import type { TableOnDesk } from '../../../api/routes/tables'
import { MAX_PLAYERS } from '../../../core/games/players'
import type { call } from '../../bridge'
import { describeFailure } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'

/** `tables` are those that the children at one screen could go to. */
const { studentIds, change } = defineProps<{
  studentIds: string[]
  tables: TableOnDesk[]
  namesOf: (studentIds: string[]) => string
  change: typeof call
}>()
const emit = defineEmits<{ close: [] }>()

const failure = ref('')
let isMoving = false

async function move(to: number | null) {
  if (isMoving) return
  isMoving = true
  try {
    await change('tables.move', { studentId: studentIds[0] ?? '', to })
    emit('close')
  } catch (error) {
    failure.value = describeFailure(error)
    isMoving = false
  }
}
</script>

<template>
  <AppDialog :title="$t('tablesDesk.moveTitle', { names: namesOf(studentIds) })" width="44rem" @close="emit('close')">
    <p>{{ $t('tablesDesk.moveText') }}</p>
    <div class="choices">
      <AppButton
        v-for="{ number, screens } in tables"
        :key="number"
        :aria-disabled="screens.flat().length + studentIds.length > MAX_PLAYERS"
        @click="move(number)"
      >
        <strong>{{ $t('tablesDesk.number', { number }) }}</strong>
        <span class="one-line quiet">{{ namesOf(screens.flat()) }}</span>
      </AppButton>
      <AppButton :icon="Plus" @click="move(null)">{{ $t('tablesDesk.newTable') }}</AppButton>
    </div>
    <p v-if="failure" class="banner" role="alert">{{ failure }}</p>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);

  > button {
    justify-content: start;
    white-space: nowrap;
  }
}

.quiet {
  font-weight: normal;
}
</style>
