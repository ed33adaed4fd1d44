<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { ChildTables, TableStanding } from '../../../core/learning/class-tables'
import { t } from '../../locales'
import { scoreText } from '../../locales/format'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FactMark from '../../ui/progress/FactMark.vue'
import { useDesk } from '../results/desk-context'
import { tallyText, useTableWords } from './wording'

const { child } = defineProps<{ child: ChildTables }>()
defineEmits<{ open: [standing: TableStanding] }>()

const { fullName } = useDesk()
const words = useTableWords()
const name = computed(() => fullName(child.student))

function labelOf(standing: TableStanding): string {
  const key = standing.level === 'not-set' ? `${words.value}.squareNotSet` : `${words.value}.square`
  return t(key, { name: name.value, table: standing.table, counts: tallyText(standing) })
}
</script>

<template>
  <tr>
    <th scope="row">
      <RouterLink class="child" :to="{ name: 'student', params: { studentId: child.student.id } }">
        <AvatarIcon :avatar="child.student.avatar" size="1.3rem" />
        <span class="whole-name">{{ name }}</span>
      </RouterLink>
    </th>
    <td v-for="standing in child.tables" :key="standing.table">
      <button
        type="button"
        class="standing"
        :class="standing.level"
        :aria-label="labelOf(standing)"
        :title="labelOf(standing)"
        @click="$emit('open', standing)"
      >
        <FactMark v-if="standing.level === 'known'" name="secure" />
        <template v-else-if="standing.asked > 0">
          {{ $t('byTables.fraction', { known: standing.known, outOf: standing.outOf }) }}
          <FactMark v-if="standing.needsWork > 0" class="small needy" name="needs-work" />
          <FactMark v-else-if="standing.slow + standing.timedOut > 0" class="small" name="slow" />
        </template>
        <FactMark v-else-if="standing.level === 'not-asked'" name="not-asked" />
      </button>
    </td>
    <template v-if="child.facts.asked > 0 || child.tablesKnown > 0">
      <td class="total">{{ child.tablesKnown }}</td>
      <td>{{ scoreText({ right: child.facts.known, outOf: child.facts.outOf }) }}</td>
    </template>
    <td v-else colspan="2" class="quiet">
      {{ $t(child.progress.days ? 'byTables.noneCounted' : 'byTables.noAnswers') }}
    </td>
    <td>
      <RouterLink
        class="report"
        :to="{ name: 'reports', query: { studentId: child.student.id } }"
        :aria-label="$t('byTables.reportFor', { name })"
        :title="$t('byTables.reportFor', { name })"
        ><Printer aria-hidden="true"
      /></RouterLink>
    </td>
  </tr>
</template>

<style scoped src="./standing.css"></style>

<style scoped>
th,
td {
  padding: 0.07rem;
  text-align: center;
}

tr:hover > * {
  background: var(--teal-pale);
}

a {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  min-height: 1.55rem;
  text-decoration: none;
  outline-offset: -0.15rem;
}

button.standing {
  display: flex;
  width: 100%;
  height: 1.55rem;
  outline-offset: -0.05rem;

  &:hover {
    filter: brightness(0.92);
  }
}

.small {
  font-size: 0.65em;
}

.total {
  font-weight: bold;
}

.report {
  justify-content: center;
}

@media (width < 75rem) {
  button.standing {
    gap: 0;
    font-size: 0.7rem;
  }
}
</style>
