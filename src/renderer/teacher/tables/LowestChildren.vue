<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { lowestOf, type ChildTables } from '../../../core/learning/class-tables'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useDesk } from '../results/desk-context'
import { obstaclesOf } from './wording'

const { children } = defineProps<{ children: ChildTables[] }>()

const { shortName } = useDesk()
const lowest = computed(() => lowestOf(children))
const studentIds = computed(() => lowest.value.map(({ student }) => student.id).join())
</script>

<template>
  <section v-if="lowest.length > 0" class="box stack" :aria-label="$t('byTables.lowest')">
    <header class="row">
      <h2>{{ $t('byTables.lowest') }}</h2>
      <p class="quiet">{{ $t('byTables.lowestNote') }}</p>
      <RouterLink class="push" :to="{ name: 'paper', query: { studentIds } }">{{
        $t('byTables.sheets', lowest.length)
      }}</RouterLink>
    </header>
    <ol>
      <li v-for="{ student, facts } in lowest" :key="student.id">
        <RouterLink :to="{ name: 'student', params: { studentId: student.id } }">
          <AvatarIcon class="picture" :avatar="student.avatar" size="1.9rem" />
          <span class="words">
            <strong class="whole-name">{{ shortName(student) }}</strong>
            <span>{{ $t('byTables.secure', { ...facts }) }}</span>
            <span v-for="text in obstaclesOf(facts)" :key="text" class="quiet">{{ text }}</span>
          </span>
        </RouterLink>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section.stack {
  gap: var(--space-2);
  padding-block: var(--space-3);
}

header {
  column-gap: var(--space-3);

  a {
    font-size: var(--text-s);
  }
}

ol {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: var(--space-2);

  a {
    display: flex;
    gap: var(--space-2);
    align-items: start;
    height: 100%;
    padding: var(--space-2);
    border-radius: var(--radius-s);
    background: var(--desk);
    color: inherit;
    text-decoration: none;

    &:hover {
      background: var(--teal-pale);
    }
  }
}

.words {
  display: grid;
  min-width: 0;
  font-size: var(--text-s);
  line-height: 1.15;

  .quiet {
    font-size: var(--text-xs);
  }
}

strong {
  color: var(--teal);
}

@media (width < 75rem) {
  a > .picture {
    display: none;
  }
}
</style>
