<script setup lang="ts">
import { computed } from 'vue'
import { fullName, MAX_NAME_LENGTH, MOST_AT_ONCE, namesakesOf, type Name, type NameList } from '../../core/roster/names'
import { isolated, listText } from '../locales/format'

/** Names typed or pasted one a line, with what was understood shown beside them. */
const { list, alreadyListed = [] } = defineProps<{ list: NameList; alreadyListed?: Name[] }>()
const text = defineModel<string>({ required: true })

const sharedNames = computed(() => {
  const everyone = [...alreadyListed, ...list.names]
  return [
    ...new Set(
      list.names.filter((name) => namesakesOf(name, everyone).length > 1).map((name) => isolated(fullName(name))),
    ),
  ]
})
</script>

<template>
  <div class="names">
    <label class="field">
      <span
        >{{ $t('roster.namesLabel') }} <span class="quiet">{{ $t('roster.namesNote') }}</span></span
      >
      <textarea v-model="text" rows="11" :placeholder="$t('roster.namesExample')" />
    </label>
    <div class="field">
      <span role="status">{{ $t('roster.count', list.names.length) }}</span>
      <ol v-if="list.names.length > 0" tabindex="0" :aria-label="$t('roster.understood')">
        <li v-for="({ given, family }, index) in list.names" :key="index" class="one-line" dir="auto">
          <strong>{{ given }}</strong> {{ family }}
        </li>
      </ol>
      <p class="quiet">{{ $t('roster.givenNote') }}</p>
    </div>
    <p v-if="list.tooLong.length > 0" class="warning wide" role="alert">
      {{
        $t(
          'roster.tooLong',
          { lines: listText(list.tooLong.slice(0, 5).map(String)), most: MAX_NAME_LENGTH },
          list.tooLong.length,
        )
      }}
    </p>
    <p v-if="list.names.length > MOST_AT_ONCE" class="warning wide" role="alert">
      {{ $t('roster.tooMany', { most: MOST_AT_ONCE }) }}
    </p>
    <p v-else-if="sharedNames.length > 0" class="quiet wide two-lines">
      {{ $t('roster.sharedNames', { names: listText(sharedNames) }) }}
    </p>
  </div>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--space-2) var(--space-4);
}

textarea {
  resize: none;
  unicode-bidi: plaintext;
}

ol {
  max-height: 12.4rem;
  overflow-y: auto;
  font-weight: normal;
}

li {
  text-align: left;
}

.wide {
  grid-column: 1 / -1;
}
</style>
