<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import type { ChildProbes } from '../../../api/routes/probes'
import type { Paper } from '../../../api/settings'
import type { Goal } from '../../../core/probes/goal'
import { dayText, fullLabel } from '../../locales/format'
import GoalGraph from '../../ui/fluency/GoalGraph.vue'
import ProbeTable from '../../ui/fluency/ProbeTable.vue'
import { goalFiguresOf, setText, verdictNote } from '../../ui/fluency/wording'
import KeyFigures from '../../ui/progress/KeyFigures.vue'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import SheetSection from '../SheetSection.vue'

defineProps<{ schoolClass: SchoolClass; paper: Paper; child: ChildProbes; goal: Goal }>()

const PROBES_LISTED = 12
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('goals.paper.title')"
      :title="fullLabel(child.student, schoolClass.students)"
      :lines="[schoolClass.name, setText(goal.set)]"
      with-school
    />
    <p>
      <strong>{{ $t('goals.sentence', { n: goal.target, day: dayText(goal.byDay) }) }}</strong>
      {{ verdictNote(child.course) }}
    </p>
    <KeyFigures :figures="goalFiguresOf(child)" />
    <GoalGraph :child />
    <SheetSection
      v-if="child.course.probes.length > 0"
      :title="$t('probes.title')"
      :note="
        child.course.probes.length > PROBES_LISTED
          ? $t('goals.paper.someProbes', { shown: PROBES_LISTED, all: child.course.probes.length })
          : ''
      "
    >
      <ProbeTable class="probes" :probes="child.course.probes.slice(-PROBES_LISTED)" has-goal />
    </SheetSection>
    <SheetSection class="notes" :title="$t('goals.paper.notes')" />
    <p class="method">{{ $t('goals.paper.method') }}</p>
  </PaperSheet>
</template>

<style scoped>
.probes {
  --row-height: 4.6mm;
}

.notes {
  flex: 1;
}

.method {
  color: var(--ink-soft);
  font-size: 8pt;
}
</style>
