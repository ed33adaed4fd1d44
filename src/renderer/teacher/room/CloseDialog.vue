<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { call } from '../../bridge'
import AppSwitch from '../../ui/AppSwitch.vue'
import FormDialog from '../../ui/FormDialog.vue'

const props = defineProps<{ lessonId: string | null; change: typeof call }>()

const router = useRouter()
const { lessonId } = props
const endsLesson = ref(true)

async function close() {
  await props.change('room.close')
  if (!lessonId || !endsLesson.value) return
  await props.change('lessons.change', { lessonId, changes: { status: 'ended' } })
  await router.push({ name: 'lesson-summary', params: { lessonId } })
}
</script>

<template>
  <FormDialog :title="$t('roomDesk.closeTitle')" :action-label="$t('roomDesk.close')" :action="close">
    <p>{{ $t('roomDesk.closeText') }}</p>
    <AppSwitch v-if="lessonId" v-model="endsLesson" :label="$t('roomLead.endToo')" />
  </FormDialog>
</template>
