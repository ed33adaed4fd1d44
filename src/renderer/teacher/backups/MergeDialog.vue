<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { isLockedCopy, needsConsent, type Change, type MergeOutcome, type MergePreview } from '../../../api/backups'
import { call } from '../../bridge'
import PinField from '../lock/PinField.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import FormDialog from '../../ui/FormDialog.vue'
import CopiesTable from './CopiesTable.vue'
import CopyContents from './CopyContents.vue'
import { addedText, changeText } from './wording'

/** Shows what a merge would add and change, and then merges. */
const props = defineProps<{ preview: MergePreview }>()
const emit = defineEmits<{ merged: [outcome: MergeOutcome]; close: [] }>()

const shown = shallowRef(props.preview)
const taken = computed(() => shown.value.copies.filter(({ problem }) => !problem))
const leftOutCount = computed(() => shown.value.copies.length - taken.value.length)
const lockedCount = computed(() => shown.value.copies.filter(isLockedCopy).length)
const onlyCopy = computed(() => shown.value.copies.find(({ path }) => path === shown.value.path)?.contents)
const mustAgree = computed(() => shown.value.details.some(needsConsent))
const erases = computed(() => shown.value.erased > 0)
const added = computed(() => addedText(shown.value))
const sections = computed(() => {
  const isErasure = ({ kind }: Change) => kind === 'erased' || kind === 'erasedRecord'
  const titleOf = (change: Change) => (isErasure(change) ? 'erases' : needsConsent(change) ? 'joins' : 'changes')
  return Map.groupBy(shown.value.details, titleOf)
})

const isMeant = ref(false)
const pin = ref('')
const isAskingPin = ref(taken.value.length === 0 && lockedCount.value > 0)

async function unlock() {
  const input = { pin: pin.value }
  pin.value = ''
  shown.value = await call('merges.unlock', input)
  isMeant.value = false
}

function stopAskingPin() {
  isAskingPin.value = false
  if (taken.value.length === 0) emit('close')
}

const merge = async () => emit('merged', await call('merges.confirm'))
</script>

<template>
  <FormDialog
    v-if="isAskingPin"
    :title="$t('merge.pinTitle', lockedCount)"
    :action-label="$t('merge.open')"
    :action="unlock"
    :incomplete="!pin"
    @close="stopAskingPin"
  >
    <PinField v-model="pin" :label="$t('copy.pin')" />
  </FormDialog>

  <component
    :is="shown.changes > 0 ? FormDialog : AppDialog"
    v-else
    v-bind="
      shown.changes > 0 && {
        actionLabel: $t(erases ? 'merge.actionErasing' : 'merge.action'),
        action: merge,
        incomplete: mustAgree && !isMeant,
        dangerous: erases,
      }
    "
    :title="shown.changes > 0 ? $t('merge.title', taken.length) : $t('merge.nothingNew')"
    width="46rem"
    @close="emit('close')"
  >
    <div class="stack scrolled" tabindex="0" role="group" :aria-label="$t('merge.preview')">
      <p v-if="shown.changes === 0">{{ $t('merge.alreadyHere', taken.length) }}</p>
      <p v-else class="adds">{{ $t(added ? 'merge.adds' : 'merge.addsNothing', { added }) }}</p>
      <section v-for="[title, changes] in sections" :key="title" :class="title">
        <h3>{{ $t(`merge.${title}Title`) }}</h3>
        <ul>
          <li v-for="(change, index) in changes" :key="index">{{ changeText(change) }}</li>
        </ul>
      </section>
      <p v-if="shown.changes > 0 && sections.size === 0">{{ $t('merge.noChanges') }}</p>

      <section>
        <h3>{{ $t('merge.from', { name: shown.path.split(/[/\\]/).findLast(Boolean) ?? shown.path }) }}</h3>
        <CopyContents v-if="onlyCopy" :contents="onlyCopy" />
        <CopiesTable v-else-if="shown.copies.length > 0" :copies="shown.copies" />
      </section>
    </div>

    <div v-if="leftOutCount > 0" class="row">
      <p class="warning">{{ $t('merge.leftOutCount', leftOutCount) }}</p>
      <AppButton v-if="lockedCount > 0" @click="isAskingPin = true">{{ $t('merge.enterPin') }}</AppButton>
    </div>
    <label v-if="mustAgree" class="consent">
      <input v-model="isMeant" type="checkbox" />
      {{ erases ? $t('merge.meanErasing', shown.erased) : $t('merge.meanJoining') }}
    </label>
    <p v-else-if="shown.changes > 0" class="quiet">{{ $t('merge.undoable') }}</p>
    <div v-else class="row">
      <AppButton class="push" tone="primary" @click="emit('close')">{{ $t('merge.done') }}</AppButton>
    </div>
  </component>
</template>

<style scoped>
.scrolled {
  max-height: 56vh;
  margin-inline: calc(-1 * var(--space-2));
  padding: var(--space-2);
  border-radius: var(--radius-s);
  overflow-y: auto;
  overflow-wrap: anywhere;

  section {
    display: grid;
    gap: var(--space-2);
  }

  ul {
    margin: 0;
    padding-inline-start: 1.5em;
  }
}

.adds {
  font-weight: bold;
}

.erases,
.joins {
  padding: var(--space-3);
  border-radius: var(--radius-m);
  background: var(--teal-pale);
}

.erases {
  background: var(--berry-pale);
}

.consent {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  font-weight: bold;
  cursor: pointer;
}
</style>
