<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { StudentProgress } from '../../../api/records'
import { factOf, type FactKey } from '../../../core/facts/fact'
import { t } from '../../locales'
import { factText } from '../../locales/format'
import { factStateText } from '../../ui/progress/fact-wording'
import { squareOf } from '../../ui/progress/square'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useDesk } from './desk-context'

/** One child's squares. They are plain elements, since a class has over a thousand. */
const { row, facts } = defineProps<{ row: StudentProgress; facts: FactKey[] }>()
defineEmits<{ open: [fact: FactKey] }>()

const { shortName } = useDesk()
const name = computed(() => shortName(row.student))

const cells = computed(() =>
  facts.map((fact) => {
    const square = squareOf(row.progress, fact)
    const what = square ? factStateText(factOf(fact), row.progress) : t('matrix.outside', { fact: factText(fact) })
    return {
      fact,
      label: t('history.title', { name: name.value, what }),
      tile: square && ['tile band', square.band, { few: square.few, folded: square.speed === 'slow' }],
    }
  }),
)
</script>

<template>
  <tr>
    <th scope="row">
      <RouterLink :to="{ name: 'student', params: { studentId: row.student.id } }">
        <AvatarIcon :avatar="row.student.avatar" size="1.2rem" />
        <span class="whole-name">{{ name }}</span>
      </RouterLink>
    </th>
    <td v-for="{ fact, label, tile } in cells" :key="fact">
      <button type="button" :title="label" @click="$emit('open', fact)"><span :class="tile" /></button>
    </td>
  </tr>
</template>

<style scoped src="../../ui/progress/state-tile.css"></style>

<style scoped>
th,
td {
  padding: 0;
  text-align: start;
}

tr:hover > * {
  background: var(--teal-pale);
}

a {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  min-height: 1.5rem;
  font-size: var(--text-s);
  text-decoration: none;
  outline-offset: -0.15rem;
}

button {
  display: grid;
  place-items: center;
  width: 100%;
  height: 1.5rem;
  outline-offset: -0.15rem;

  &:hover {
    filter: brightness(0.9);
  }
}

td .tile {
  width: calc(100% - 0.12rem);
  min-width: 0;
  height: 1.35rem;
  background: var(--mark) center / 1em 1em no-repeat var(--band-fill);
  /* A picture keeps its colour, so what lies behind it must too. */
  forced-color-adjust: none;

  &.folded {
    background:
      var(--mark) center / 1em 1em no-repeat,
      var(--fold) var(--band-fill);
  }
}

.secure {
  --mark: var(--secure-mark);
}

.getting-there {
  --mark: var(--getting-there-mark);
}

.needs-work {
  --mark: var(--needs-work-mark);
}

.not-asked {
  --mark: var(--not-asked-mark);
}
</style>
