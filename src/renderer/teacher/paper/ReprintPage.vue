<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import ChildChoice from '../../print/ChildChoice.vue'
import PrintPanel from '../../print/PrintPanel.vue'
import { useLoaded } from '../../ui/loaded'
import LayoutChoice from './LayoutChoice.vue'
import PaperHeading from './PaperHeading.vue'
import { setTitle } from './wording'
import { usualLayout, worksheets } from '../../print/worksheets/worksheets'

const { setId } = defineProps<{ schoolClass: SchoolClass; setId: string }>()

const set = useLoaded(() => call('paper.set', { setId }))
const layout = reactive(usualLayout())
const ticked = ref<string[] | null>(null)
</script>

<template>
  <div class="stack">
    <PaperHeading :title="set ? setTitle(set) : $t('worksheet.title')" />
    <PrintPanel v-if="set" :printout="worksheets" :school-class :student-ids="ticked" :options="{ ...layout, setId }">
      <ChildChoice v-model="ticked" :students="set.sheets.map(({ student }) => student)" />
      <LayoutChoice v-model:parts="layout.parts" v-model:is-one-copy="layout.isOneCopy" :is-shared="set.isShared" />
    </PrintPanel>
  </div>
</template>
