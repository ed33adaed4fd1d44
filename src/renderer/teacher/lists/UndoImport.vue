<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dateText } from '../../locales/format'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useLoaded } from '../../ui/loaded'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const latest = useLoaded(() => call('lists.latest', { classId: schoolClass.id }))
const isAsking = ref(false)

async function undo() {
  if (!latest.value) return
  const { kept } = await useSchool().change('lists.undo', { importId: latest.value.importId })
  isAsking.value = false
  useNotices().tell(t('lists.undo.done', kept))
}
</script>

<template>
  <div v-if="latest" class="row">
    <p class="quiet">
      {{
        $t(
          latest.classes > 1 ? 'lists.undo.addedToMany' : 'lists.undo.added',
          { classes: latest.classes, day: dateText(new Date(latest.timeMs)) },
          latest.students,
        )
      }}
    </p>
    <AppButton tone="quiet" :icon="Undo2" @click="isAsking = true">{{ $t('lists.undo.button') }}</AppButton>
    <FormDialog
      v-if="isAsking"
      :title="$t('lists.undo.title', latest.students)"
      :action-label="$t('lists.undo.button')"
      :action="undo"
      @close="isAsking = false"
    >
      <p>{{ $t('lists.undo.text') }}</p>
    </FormDialog>
  </div>
</template>
