<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { PURPOSES, type Language, type Purpose } from '../../../core/languages'
import { fullLabel } from '../../locales/format'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useLanguages } from '../../ui/stores/languages'
import DeskLanguage from './DeskLanguage.vue'
import LanguageSelect from './LanguageSelect.vue'
import VoicesBox from './VoicesBox.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const languages = useLanguages()
const tickedIds = ref<string[]>([])
const everyId = computed(() => schoolClass.students.map(({ id }) => id))
const pickedIds = computed(() => everyId.value.filter((id) => tickedIds.value.includes(id)))
const isEveryone = computed(() => pickedIds.value.length === everyId.value.length)

const onScreens = computed(() => [
  ...new Set([languages.desk, ...everyId.value.map((id) => languages.screenLanguageOf([id]))]),
])

const ownLanguage = (studentId: string, purpose: Purpose) => languages.saved.students[studentId]?.[purpose] ?? null

/** Undefined where the picked children differ. */
function sharedLanguage(purpose: Purpose) {
  const [first, ...others] = new Set(pickedIds.value.map((id) => ownLanguage(id, purpose)))
  return others.length === 0 ? first : undefined
}

const set = (studentIds: string[], purpose: Purpose, language: Language | null = null) =>
  languages.setForChildren({ studentIds, purpose, language })
</script>

<template>
  <div class="stack">
    <section class="box row">
      <h2>
        {{ $t('languages.desk') }} <span class="quiet">{{ $t('languages.deskNote') }}</span>
      </h2>
      <DeskLanguage class="push" />
    </section>

    <VoicesBox :languages="onScreens" />

    <section v-if="everyId.length > 0" class="box stack">
      <h2>
        {{ $t('languages.children') }} <span class="quiet">{{ $t('languages.childrenNote') }}</span>
      </h2>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{{ $t('languages.child') }}</th>
            <th v-for="purpose in PURPOSES" :key="purpose" scope="col" class="choice">
              {{ $t(`languages.purposes.${purpose}`) }}
              <small class="quiet">{{ $t(`languages.purposeNotes.${purpose}`) }}</small>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr class="many">
            <th scope="row">
              <label>
                <input
                  type="checkbox"
                  :checked="isEveryone"
                  :indeterminate="pickedIds.length > 0 && !isEveryone"
                  :aria-label="$t('languages.pickAll')"
                  @change="tickedIds = isEveryone ? [] : everyId"
                />
                {{ $t('languages.picked', pickedIds.length) }}
              </label>
            </th>
            <td v-for="purpose in PURPOSES" :key="purpose">
              <LanguageSelect
                :model-value="sharedLanguage(purpose)"
                :disabled="pickedIds.length === 0"
                :label="$t(`languages.ofPicked.${purpose}`)"
                :none-label="$t('languages.likeDesk')"
                :prompt="$t('languages.choose')"
                @update:model-value="set(pickedIds, purpose, $event)"
              />
            </td>
          </tr>
          <tr v-for="student in schoolClass.students" :key="student.id">
            <th scope="row">
              <label>
                <input v-model="tickedIds" type="checkbox" :value="student.id" />
                <AvatarIcon :avatar="student.avatar" size="1.6rem" /> {{ fullLabel(student, schoolClass.students) }}
              </label>
            </th>
            <td v-for="purpose in PURPOSES" :key="purpose">
              <LanguageSelect
                :model-value="ownLanguage(student.id, purpose)"
                :class="{ own: ownLanguage(student.id, purpose) }"
                :label="$t(`languages.ofChild.${purpose}`, { name: fullLabel(student, schoolClass.students) })"
                :none-label="$t('languages.likeDesk')"
                @update:model-value="set([student.id], purpose, $event)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </section>
    <p class="quiet">{{ $t('languages.unchecked') }}</p>
  </div>
</template>

<style scoped>
.choice {
  width: 28%;
}

small {
  display: block;
  font-weight: normal;
}

.table tbody :is(th, td) {
  padding-block: var(--space-1);
  overflow-wrap: anywhere;
}

.many > * {
  position: sticky;
  top: 0;
  border-bottom-width: 3px;
  background: var(--paper);
}

label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

td select {
  width: 100%;
}

.own {
  font-weight: bold;
}
</style>
