<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fullName, matchKey, MOST_AT_ONCE } from '../../../core/roster/names'
import { t } from '../../locales'
import { isolated, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import type { Entry, ListDraft } from './list-draft'

/** Who will be added, who is there already, and which rows are skipped and why. */
const { draft } = defineProps<{ draft: ListDraft }>()

const there = computed(() => draft.entries.filter(({ newness }) => newness === 'listed'))
const away = computed(() => draft.entries.filter(({ newness }) => newness === 'removed' || newness === 'moved'))
const counts = computed(() => ({
  added: draft.toAdd.length,
  there: there.value.length,
  away: away.value.length,
  skipped: draft.reading.skipped.length,
}))
const groups = computed(() => (['added', 'there', 'away', 'skipped'] as const).filter((name) => counts.value[name] > 0))
const chosen = ref<keyof typeof counts.value>('added')
const group = computed({
  get: () => (groups.value.includes(chosen.value) ? chosen.value : (groups.value[0] ?? 'added')),
  set: (next) => (chosen.value = next),
})
const labelOf = (name: typeof chosen.value) => t(`lists.groups.${name}`, counts.value[name])
const hasManySheets = computed(() => draft.reading.sheetsRead.length > 1)

const sharedNames = computed(() => {
  const byName = Map.groupBy(draft.toAdd, (entry) => matchKey(`${fullName(entry)} ${entry.classes.join()}`))
  return [...byName.values()].flatMap(([first, second]) =>
    first && (second || first.isAnother) ? isolated(fullName(first)) : [],
  )
})

function leaveOut(entry: Entry) {
  if (entry.isAnother || entry.comesBack) draft.answer(entry, { isAnother: false, comesBack: false })
  else draft.overrule(entry)
}

function swap() {
  draft.choose({ nameOrder: draft.reading.shape?.nameOrder === 'given-first' ? 'family-first' : 'given-first' })
}
</script>

<template>
  <div class="preview">
    <ChoiceGroup
      v-if="groups.length > 1"
      v-model="group"
      class="groups"
      :label="$t('lists.show')"
      :choices="groups"
      :label-of
    />
    <strong :class="{ 'for-screen-readers': groups.length > 1 }" role="status">{{
      groups.map(labelOf).join(', ') || labelOf('added')
    }}</strong>

    <div class="names">
      <p v-if="groups.length === 0" class="quiet empty">
        {{ $t(draft.file && draft.question !== 'encoding' ? 'lists.noNames' : 'lists.nothingYet') }}
      </p>
      <ol v-else tabindex="0" :aria-label="$t(`lists.lists.${group}`)">
        <template v-if="group === 'skipped'">
          <li v-for="row in draft.reading.skipped.slice(0, MOST_AT_ONCE)" :key="`${row.sheet} ${row.row} ${row.panel}`">
            <span class="skipped">
              <span class="one-line" dir="auto">{{ row.text }}</span>
              <span class="quiet">{{
                $t(hasManySheets ? 'lists.skippedOnSheet' : 'lists.skipped', {
                  ...row,
                  reason: $t(`lists.reasons.${row.reason}`),
                })
              }}</span>
            </span>
            <button v-if="row.canBeTaken" type="button" @click="draft.overrule(row)">{{ $t('lists.takeRow') }}</button>
          </li>
        </template>
        <li
          v-for="entry in { added: draft.toAdd, there, away, skipped: [] }[group].slice(0, MOST_AT_ONCE)"
          :key="`${entry.sheet} ${entry.row} ${entry.panel}`"
        >
          <span class="whole-name name" dir="auto"
            ><strong>{{ entry.given }}</strong> {{ entry.family }}</span
          >
          <span v-if="entry.newness === 'removed' || entry.newness === 'moved'" class="quiet">{{
            $t(`lists.${entry.newness}`)
          }}</span>
          <span v-else-if="entry.knownAs" class="quiet one-line">{{
            $t('lists.knownAs', { name: isolated(entry.knownAs) })
          }}</span>
          <span v-else-if="entry.classes.length > 0" class="quiet one-line">{{ entry.classes.join(', ') }}</span>
          <button v-if="group === 'away'" type="button" @click="draft.answer(entry, { comesBack: true })">
            {{ $t('lists.bringBack') }}
          </button>
          <button v-if="group !== 'added'" type="button" @click="draft.answer(entry, { isAnother: true })">
            {{ $t('lists.anotherChild') }}
          </button>
          <button v-else-if="draft.file || entry.isAnother || entry.comesBack" type="button" @click="leaveOut(entry)">
            {{ $t('lists.leaveOut') }}
          </button>
        </li>
        <li v-if="counts[group] > MOST_AT_ONCE" class="quiet">{{ $t('lists.more', counts[group] - MOST_AT_ONCE) }}</li>
      </ol>
    </div>

    <p v-if="sharedNames.length > 0" class="quiet two-lines">
      {{ $t('roster.sharedNames', { names: listText(sharedNames) }) }}
    </p>
    <div class="foot">
      <p class="quiet">{{ $t(draft.file ? 'lists.givenNote' : 'roster.givenNote') }}</p>
      <AppButton v-if="draft.entries.some(({ family }) => family)" tone="quiet" :icon="ArrowLeftRight" @click="swap">{{
        $t('lists.swap')
      }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.preview {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}

.groups {
  margin-bottom: var(--space-1);
  font-size: var(--text-s);
}

/* As tall as the other column, however long the list is. */
.names {
  position: relative;
  flex: 1;
  min-height: 12rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--desk);
}

ol,
.empty {
  position: absolute;
  inset: 0;
  padding: var(--space-1) var(--space-3);
  overflow-y: auto;
}

.empty {
  align-content: center;
  text-align: center;
}

li,
.foot {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  min-height: 1.6rem;
}

.foot {
  min-height: 2.4rem;
  margin-top: var(--space-2);
  line-height: 1.2;
}

.name,
.skipped,
.foot p {
  flex: 1;
}

.one-line {
  text-align: left;
}

.skipped {
  display: grid;
  padding-block: var(--space-1);
}

li button {
  flex: none;
  min-height: 1.5rem;
  color: var(--teal);
  font-size: var(--text-s);
  text-decoration: underline;
}
</style>
