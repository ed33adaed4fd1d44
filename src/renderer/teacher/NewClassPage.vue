<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { DEFAULT_FACT_SET, factsIn } from '../../core/facts/fact-set'
import { MAX_NAME_LENGTH, tidy } from '../../core/roster/names'
import { t } from '../locales'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import { useAttempt } from '../ui/attempt'
import { vFocus } from '../ui/focus'
import { tellImported } from './lists/imported'
import { useListDraft } from './lists/list-draft'
import ListField from './lists/ListField.vue'
import ImportAnswers from './lists/ImportAnswers.vue'
import PresetChoice from './PresetChoice.vue'

const router = useRouter()
const school = useSchool()
const name = ref('')
const deck = shallowRef(DEFAULT_FACT_SET)
const { failure, attempt } = useAttempt()

const draft = useListDraft(null, () => name.value)

/** The list gives every child a class, so the page's own name is not needed. */
const isNamedByList = computed(
  () => draft.arrivals.length > 0 && draft.arrivals.every(({ classes }) => classes.length > 0),
)

const suggestedName = computed(() => {
  if (draft.destination?.startsWith('only:')) return draft.destination.slice('only:'.length)
  return (draft.classNames.length === 1 ? draft.classNames[0] : draft.reading.titleClass) ?? ''
})
watch(suggestedName, (next, before) => {
  if (next && [before, ''].includes(name.value)) name.value = next
})

async function make(): Promise<string | undefined> {
  const list = { deck: deck.value, students: draft.arrivals }
  if (!isNamedByList.value) return (await school.change('classes.create', { ...list, name: name.value })).classId
  const imported = await school.change('lists.import', list)
  tellImported(imported)
  return imported.classIds[0]
}

async function create() {
  await draft.caughtUp()
  failure.value = isNamedByList.value || tidy(name.value) ? '' : t('classes.nameNeeded')
  if (failure.value || !draft.isDecided) return
  await attempt(async () => {
    const classId = await make()
    // After a file, she sees who came in, and can undo it.
    if (classId) await router.push({ name: draft.file ? 'roster' : 'progress', params: { classId } })
  })
}
</script>

<template>
  <div class="stack">
    <h1>{{ $t('classes.new') }}</h1>
    <form class="box stack" @submit.prevent="create">
      <label class="field name">
        {{ $t('classes.name') }}
        <input
          v-model="name"
          v-focus
          type="text"
          dir="auto"
          :maxlength="MAX_NAME_LENGTH"
          :placeholder="$t(isNamedByList ? 'lists.namedByList' : 'classes.nameExample')"
          @keydown.enter.prevent
        />
      </label>
      <ListField :draft />
      <div class="field">
        <span
          >{{ $t('deck.tables') }}
          <span class="quiet">{{ $t('classes.tablesNote', { count: factsIn(deck).length }) }}</span></span
        >
        <PresetChoice v-model="deck" />
      </div>
      <div class="row last">
        <AppButton type="submit" tone="primary" :disabled="!draft.isDecided">{{
          $t(isNamedByList ? 'lists.makeClasses' : 'classes.create')
        }}</AppButton>
        <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
      </div>
    </form>
    <div class="row">
      <p class="quiet">{{ $t('exports.import.instead') }}</p>
      <ImportAnswers />
    </div>
  </div>
</template>

<style scoped>
form.box {
  gap: var(--space-4);
  max-width: 58rem;
  padding: var(--space-5);
}

.name {
  max-width: 22rem;
}

.last {
  gap: var(--space-4);
}
</style>
