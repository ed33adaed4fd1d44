<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { isInTable } from '../../../core/learning/filter'
import { hasTable, withTable } from '../../../core/learning/weeks'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import { namesText } from '../../ui/progress/plan-wording'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'

/** Says who will not get a week's tables, since a week adds nothing to any set. */
const { schoolClass, tables } = defineProps<{ schoolClass: SchoolClass; tables: number[] }>()

const school = useSchool()
const reaches = computed(() =>
  tables.map((table) => {
    const { deck, students } = schoolClass
    const withoutIds = students.filter(({ ownSet }) => !hasTable(ownSet ?? deck, table)).map(({ id }) => id)
    return { table, isInDeck: hasTable(deck, table), withoutIds, withCount: students.length - withoutIds.length }
  }),
)

async function addToDeck(table: number) {
  const { id: classId, deck } = schoolClass
  const added = withTable(deck, table)
  // A table whose every fact was switched off comes back whole.
  const switchedOff = hasTable(added, table)
    ? added.switchedOff
    : added.switchedOff.filter((fact) => !isInTable(fact, table))
  await school.change('classes.setDeck', { classId, deck: { ...added, switchedOff } })
  useNotices().tell(t('weeks.added', { table }), () => school.change('classes.setDeck', { classId, deck }))
}
</script>

<template>
  <template v-for="{ table, isInDeck, withoutIds, withCount } in reaches" :key="table">
    <div v-if="!isInDeck" class="banner" role="status">
      <p>{{ $t('weeks.outsideDeck', { table, n: withCount }, withCount) }}</p>
      <AppButton @click="addToDeck(table)">{{ $t('weeks.addToDeck', { table }) }}</AppButton>
    </div>
    <p v-else-if="withoutIds.length > 0" class="quiet">
      {{ $t('weeks.outsideSets', { table, names: namesText(withoutIds, schoolClass.students) }, withoutIds.length) }}
    </p>
  </template>
</template>
