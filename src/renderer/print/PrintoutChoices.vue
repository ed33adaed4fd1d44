<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { SchoolClass } from '../../api/records'
import ChildChoice from './ChildChoice.vue'
import type { Printout } from './printout'
import PrintPanel from './PrintPanel.vue'

/** One printout of the Print tab, with its own options. */
const { printout, schoolClass } = defineProps<{ printout: Printout; schoolClass: SchoolClass }>()
const ticked = defineModel<string[] | null>({ required: true })

const options = ref(printout.defaults?.(schoolClass, useRoute().query) ?? {})
const studentIds = computed(() => (printout.scope === 'children' ? ticked.value : null))
const students = computed(() => schoolClass.students.filter(({ id }) => studentIds.value?.includes(id) ?? true))
</script>

<template>
  <PrintPanel :printout :school-class :student-ids :options>
    <ChildChoice v-if="printout.scope === 'children'" v-model="ticked" :students="schoolClass.students" />
    <component :is="printout.controls" v-if="printout.controls" v-model="options" :school-class :students />
  </PrintPanel>
</template>
