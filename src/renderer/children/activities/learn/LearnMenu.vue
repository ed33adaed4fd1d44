<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Welcome } from '../../../../api/sittings'
import { range } from '../../../../core/lists'
import type { Choice } from '../../../../core/sittings/sitting'
import { useSitting } from '../../play/sitting'
import AnimalNumber from '../../../ui/animals/AnimalNumber.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import { vFocus } from '../../../ui/focus'

const { welcome } = defineProps<{ welcome: Welcome }>()
const emit = defineEmits<{ choose: [choice: Choice] }>()

const { learning } = useSitting()

/** The stories make sense only to a child who knows who is in them. */
const startsWithAnimals = !welcome.hasMetAnimals && learning.help !== 'arrays'

const isDivision = ref(false)
const tables = computed(() => welcome.tables.filter((table) => table > 0 || !isDivision.value))
</script>

<template>
  <section class="panel menu">
    <button
      v-focus="startsWithAnimals"
      type="button"
      class="meet"
      :class="{ first: startsWithAnimals }"
      @click="emit('choose', { activity: 'animals' })"
    >
      <span class="cast" aria-hidden="true"
        ><AnimalNumber v-for="digit in range(0, 9)" :key="digit" :value="digit"
      /></span>
      {{ startsWithAnimals ? $t('learn.meetFirst') : $t('learn.meet') }}
    </button>
    <div class="row picking">
      <h2>{{ welcome.tables.length > 0 ? $t('learn.pickTable') : $t('sitting.noFacts') }}</h2>
      <ChoiceGroup
        v-if="welcome.withDivision && welcome.tables.some((table) => table > 0)"
        v-model="isDivision"
        large
        :label="$t('division.learn.label')"
        :choices="[false, true]"
        :label-of="(divides) => $t(divides ? 'division.learn.divide' : 'division.learn.multiply')"
      />
    </div>
    <div class="tables" :class="{ roomy: tables.length >= 8 && tables.length <= 10 }">
      <button
        v-for="table in tables"
        :key="table"
        v-focus="table === (welcome.weekTables[0] ?? tables[0]) && !startsWithAnimals"
        type="button"
        :class="{ first: welcome.weekTables.includes(table) }"
        @click="emit('choose', { activity: 'learn', table, isDivision })"
      >
        <AnimalNumber :value="table" aria-hidden="true" />
        {{ $t(isDivision ? 'division.learn.table' : 'learn.table', { table }) }}
        <small v-if="welcome.weekTables.includes(table)">{{ $t('weeks.now') }}</small>
      </button>
    </div>
  </section>
</template>

<style scoped>
.menu {
  display: grid;
  gap: var(--space-4);
  width: 60rem;
  text-align: center;
}

.picking {
  gap: var(--space-5);
  justify-content: center;
}

h2 {
  font-size: var(--text-xl);
}

small {
  position: absolute;
  top: -0.6rem;
  padding-inline: var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--sun);
  font-size: var(--text-s);
}

button {
  position: relative;
  display: grid;
  gap: var(--space-1);
  justify-items: center;
  padding: var(--space-3) var(--space-1) var(--space-2);
  border-radius: var(--radius-l);
  background: var(--teal-pale);
  box-shadow: 0 0.25rem 0 #a9cfd0;
  font-weight: bold;

  &:hover {
    filter: brightness(0.97);
  }
}

.meet {
  font-size: var(--text-xl);
}

.first {
  background: var(--sun-pale);
  box-shadow: 0 0.25rem 0 var(--sun);
}

.cast {
  --animal-height: 5.6rem;
  display: flex;
  gap: var(--space-2);
}

.tables {
  --animal-height: 4.4rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  justify-content: center;

  button {
    width: 7.4rem;
  }

  &.roomy button {
    width: 10rem;
  }
}

/* A browser that is upright, or short under its toolbars. */
@media (max-width: 62em), (max-height: 42em) {
  .cast {
    --animal-height: 4.2rem;
  }

  .tables {
    --animal-height: 3.6rem;
  }
}
</style>
