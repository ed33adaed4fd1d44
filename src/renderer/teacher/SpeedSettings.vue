<script setup lang="ts">
import { QUICK_LIMITS_MS } from '../../core/learning/settings'
import type { Student } from '../../core/roster/student'
import { secondsText } from '../locales/format'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'

const { student } = defineProps<{ student: Student }>()

const school = useSchool()
</script>

<template>
  <section class="box stack" :aria-label="$t('speed.title')">
    <h3>{{ $t('speed.title') }}</h3>
    <ChoiceGroup
      :model-value="student.quickMs"
      :label="$t('speed.title')"
      :choices="QUICK_LIMITS_MS"
      :label-of="(ms) => (ms === null ? $t('speed.off') : secondsText(ms))"
      @update:model-value="school.change('students.setQuickLimit', { studentId: student.id, quickMs: $event })"
    />
    <p class="quiet">
      {{
        student.typing
          ? $t('speed.allowance', { time: secondsText(student.typing.firstKeyMs) })
          : $t('speed.noAllowance')
      }}
    </p>
    <div v-if="student.typing">
      <AppButton tone="quiet" @click="school.change('students.forgetTyping', { studentId: student.id })">{{
        $t('speed.measureAgain')
      }}</AppButton>
    </div>
  </section>
</template>
