<script setup lang="ts">
import { computed } from 'vue'
import { fullName, MOST_AT_ONCE } from '../../../core/roster/names'
import { t } from '../../locales'
import { isolated } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { keyOfRow, type Verdict } from './list-answers'
import type { ListDraft } from './list-draft'

/** "Is this Kuba?", for each row that may be a child who is on the books. An answer can be changed until she adds. */
const { draft } = defineProps<{ draft: ListDraft }>()

type Recognition = ListDraft['recognitions'][number]

const ROWS_IN_SIGHT = 3

const open = computed(() => draft.recognitions.filter(({ verdict }) => !verdict))

function questionOf({ entry, lookalike }: Recognition): string {
  const names = { listed: isolated(fullName(entry)), name: isolated(fullName(lookalike)) }
  const { from } = lookalike
  if (!from) return t('lists.same.inClass', names)
  const key = names.listed === names.name ? 'lists.same.fromOtherClass' : 'lists.same.inOtherClass'
  return t(key, { ...names, className: isolated(from.className) })
}

const verdictsOf = ({ lookalike }: Recognition): Verdict[] =>
  lookalike.from?.canLeave ? ['same', 'both', 'new'] : ['same', 'new']

const labelOf = ({ lookalike }: Recognition, verdict: Verdict | undefined) =>
  t(`lists.same.verdicts.${verdict === 'same' && lookalike.from?.canLeave ? 'moved' : verdict}`)

function answer({ entry, lookalike }: Recognition, verdict: Verdict | undefined) {
  if (verdict) draft.answer(entry, { recognition: { lookalike, verdict } })
}

function answerTheRest(verdict: Verdict) {
  for (const one of open.value) answer(one, verdictsOf(one).includes(verdict) ? verdict : 'same')
}

const forTheRest = computed(() => open.value.find(({ lookalike }) => lookalike.from?.canLeave) ?? open.value[0])
</script>

<template>
  <div class="banner">
    <ul :aria-label="$t('lists.same.label')">
      <li v-for="one in draft.recognitions.slice(0, MOST_AT_ONCE)" :key="keyOfRow(one.entry)">
        <AvatarIcon class="avatar" :avatar="one.lookalike.avatar" />
        <p>{{ questionOf(one) }}</p>
        <ChoiceGroup
          class="verdicts"
          :model-value="one.verdict"
          :label="questionOf(one)"
          :choices="verdictsOf(one)"
          :label-of="(verdict) => labelOf(one, verdict)"
          @update:model-value="answer(one, $event)"
        />
      </li>
    </ul>
    <div v-if="draft.recognitions.length > ROWS_IN_SIGHT" class="row rest">
      <strong>{{ $t('lists.same.open', open.length) }}</strong>
      <template v-if="forTheRest">
        <AppButton
          v-for="verdict in verdictsOf(forTheRest)"
          :key="verdict"
          tone="quiet"
          @click="answerTheRest(verdict)"
        >
          {{ $t(`lists.same.forAll.${verdict}`) }}
        </AppButton>
      </template>
    </div>
  </div>
</template>

<style scoped>
.banner {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
}

ul {
  max-height: 10.6rem;
  overflow-y: auto;
}

li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-1);

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
}

.avatar {
  flex: none;
  width: 2rem;
  height: 2rem;
}

.verdicts {
  flex: none;
  font-size: var(--text-s);
}

.rest {
  border-top: 1px solid var(--sun);
  font-size: var(--text-s);

  strong {
    flex: 1;
  }
}
</style>
