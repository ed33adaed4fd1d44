<script setup lang="ts">
import { FileDown, Printer, RefreshCw } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { Destination, Printer as SystemPrinter } from '../../api/printing'
import { copyCount, MOST_COPIES } from '../../api/settings'
import { call } from '../bridge'
import { t } from '../locales'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { vFocus } from '../ui/focus'
import { useSchool } from '../ui/stores/school'
import type { PlannedPage } from './printout'
import { sheetsOf } from './sheets'

/** Asks for the printer, copies and sides, and remembers them. `print` has no destination for the system's dialog. */
const { kind, pages } = defineProps<{ kind: string; pages: PlannedPage[] }>()
const emit = defineEmits<{ print: [isTwoSided: boolean, destination?: Destination]; savePdf: []; close: [] }>()

const school = useSchool()
const { printing } = school.settings

const printers = shallowRef<SystemPrinter[] | null>(null)
const printer = ref('')
const typedCopies = ref<number | ''>(printing.copies[kind] ?? 1)
const isTwoSided = ref(printing.isTwoSided)

/** Among several, none is guessed: the first may be a fax, or in another building. */
async function findPrinters() {
  printers.value = null
  const found = await call('print.printers')
  const usual = found.find(({ name }) => name === printing.printer) ?? (found.length === 1 ? found[0] : undefined)
  printer.value = usual?.name ?? ''
  printers.value = found
}
void findPrinters()

const isUsualGone = computed(() => printing.printer && !printers.value?.some(({ name }) => name === printing.printer))
const copies = computed(() => copyCount.safeParse(typedCopies.value).data)
const sheetCount = computed(() => (isTwoSided.value ? sheetsOf(pages) : pages).length)
/** Where no sheet would have a back, one side gives the same sheets, and on any printer. */
const hasBacks = computed(() => sheetCount.value < pages.length)
const lacking = computed(() => {
  if (!printer.value) return t('printer.choose')
  return copies.value ? '' : t('printer.badCopies', { most: MOST_COPIES })
})

function remember(changes: Partial<typeof printing>) {
  void school.setForTeacher({ printing: { ...printing, isTwoSided: isTwoSided.value, ...changes } })
}

function print() {
  if (!printer.value || !copies.value) return
  remember({ printer: printer.value, copies: { ...printing.copies, [kind]: copies.value } })
  emit('print', hasBacks.value, { printer: printer.value, copies: copies.value })
}

function openSystemDialog() {
  remember({ copies: { ...printing.copies } })
  emit('print', isTwoSided.value && printers.value?.length !== 0)
}
</script>

<template>
  <AppDialog :title="$t('printer.title', pages.length)" width="32rem" @close="emit('close')">
    <p v-if="!printers" role="status">{{ $t('printer.looking') }}</p>
    <p v-else-if="printers.length === 0" role="alert">{{ $t('printer.none') }}</p>
    <template v-else>
      <p v-if="isUsualGone" class="warning">{{ $t('printer.usualGone', { name: printing.printer }) }}</p>
      <label class="field">
        {{ $t('printer.printer') }}
        <select v-model="printer" v-focus>
          <option value="" disabled>{{ $t('printer.noneChosen') }}</option>
          <option v-for="{ name, displayName } in printers" :key="name" :value="name">{{ displayName }}</option>
        </select>
      </label>
      <div class="amounts">
        <label class="field">
          {{ $t('printer.copies') }}
          <input v-model="typedCopies" type="number" min="1" :max="MOST_COPIES" @keydown.enter="print" />
        </label>
        <div class="field">
          {{ $t('printer.sides') }}
          <ChoiceGroup
            v-model="isTwoSided"
            wide
            :label="$t('printer.sides')"
            :choices="[false, true]"
            :label-of="(isBoth) => $t(isBoth ? 'printer.bothSides' : 'printer.oneSide')"
          />
        </div>
      </div>
      <p class="total" role="status">
        <strong>{{ lacking || $t('printer.sheets', sheetCount * (copies ?? 1)) }}</strong>
        <span v-if="isTwoSided" class="quiet">{{ $t(hasBacks ? 'printer.neverShared' : 'printer.noBacks') }}</span>
      </p>
    </template>

    <div class="row">
      <AppButton tone="quiet" @click="openSystemDialog">{{ $t('printer.system') }}</AppButton>
      <template v-if="printers?.length === 0">
        <AppButton class="push" :icon="RefreshCw" :label="$t('printer.lookAgain')" @click="findPrinters" />
        <AppButton v-focus tone="primary" :icon="FileDown" @click="emit('savePdf')">{{
          $t('reports.savePdf')
        }}</AppButton>
      </template>
      <AppButton v-else class="push" tone="primary" :icon="Printer" :aria-disabled="lacking !== ''" @click="print">{{
        $t('reports.print')
      }}</AppButton>
    </div>
  </AppDialog>
</template>

<style scoped>
.amounts {
  display: grid;
  grid-template-columns: 6rem minmax(0, 1fr);
  gap: var(--space-4);
}

select,
input {
  width: 100%;
  min-width: 0;
}

.total {
  display: grid;
  align-content: start;
  min-height: 3em;
}
</style>
