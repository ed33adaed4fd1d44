<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { DEFAULT_FACT_SET, factsIn } from '../../core/facts/fact-set'
import { isAcceptable, MAX_NAME_LENGTH, readNameList, tidy } from '../../core/roster/names'
import { describeFailure, t } from '../locales'
import { useSchool } from '../stores/school'
import AppButton from '../ui/AppButton.vue'
import { vFocus } from '../ui/focus'
import NameListField from './NameListField.vue'
import PresetChoice from './PresetChoice.vue'

const router = useRouter()
const name = ref('')
const namesText = ref('')
const deck = shallowRef(DEFAULT_FACT_SET)
const failure = ref('')
const isBusy = ref(false)

const list = computed(() => readNameList(namesText.value))

async function create() {
  failure.value = tidy(name.value) ? '' : t('classes.nameNeeded')
  if (failure.value || isBusy.value) return
  isBusy.value = true
  try {
    const { classId } = await useSchool().change('classes.create', {
      name: name.value,
      deck: deck.value,
      students: list.value.names,
    })
    await router.push({ name: 'progress', params: { classId } })
  } catch (error) {
    failure.value = describeFailure(error)
  } finally {
    isBusy.value = false
  }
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
          :placeholder="$t('classes.nameExample')"
          @keydown.enter.prevent
        />
      </label>
      <NameListField v-model="namesText" :list />
      <div class="field">
        <span
          >{{ $t('deck.tables') }}
          <span class="quiet">{{ $t('classes.tablesNote', { count: factsIn(deck).length }) }}</span></span
        >
        <PresetChoice v-model="deck" />
      </div>
      <div class="row last">
        <AppButton type="submit" tone="primary" :disabled="!isAcceptable(list)">{{ $t('classes.create') }}</AppButton>
        <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
      </div>
    </form>
  </div>
</template>

<style scoped>
form.box {
  gap: var(--space-4);
  max-width: 52rem;
  padding: var(--space-5);
}

.name {
  max-width: 22rem;
}

.last {
  gap: var(--space-4);
}
</style>
