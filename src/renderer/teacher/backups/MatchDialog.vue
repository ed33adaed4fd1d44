<script setup lang="ts">
import { ref } from 'vue'
import type { Join, LikelyMatch } from '../../../api/backups'
import { fullName } from '../../../core/roster/names'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { saveVerdicts } from './verdicts'

// A closed dialog can emit nothing, and the join may be undone after that.
const { match, onDecided } = defineProps<{ match: LikelyMatch; onDecided: () => void }>()
const emit = defineEmits<{ close: [] }>()

const [one, other] = match.classes
const ticks = ref(match.children.map(({ isSure }) => isSure))

async function decide(isOneClass: boolean) {
  const students: Join['students'] = match.children.map(({ records: [kept, double] }, index) => ({
    ids: [kept.student.id, double.student.id],
    isSame: ticks.value[index] === true,
  }))
  const classes: Join['classes'] = one && other ? [{ ids: [one.id, other.id], isSame: isOneClass }] : []
  await saveVerdicts({ classes, students: isOneClass ? students : [] }, onDecided)
  emit('close')
}
</script>

<template>
  <FormDialog
    :title="
      other
        ? $t('matches.classesTitle', { one: one?.name, other: other.name })
        : $t('matches.childrenTitle', { name: one?.name })
    "
    :action-label="$t(other || ticks.includes(true) ? 'matches.join' : 'matches.save')"
    :action="() => decide(true)"
    width="46rem"
    @close="emit('close')"
  >
    <p>{{ $t(match.children.length > 0 ? 'matches.tick' : 'matches.noPairs') }}</p>
    <div class="pairs">
      <label v-for="({ records }, index) in match.children" :key="index" class="pair">
        <input v-model="ticks[index]" type="checkbox" />
        <template v-for="({ student, answers }, side) in records" :key="side">
          <span v-if="side > 0" class="quiet">{{ $t('matches.is') }}</span>
          <AvatarIcon class="avatar" :avatar="student.avatar" />
          <span class="name">
            <bdi>{{ fullName(student) }}</bdi>
            <span class="quiet">{{ $t('copy.answerCount', answers) }}</span>
          </span>
        </template>
      </label>
    </div>
    <div class="row">
      <p class="quiet">{{ $t('matches.undoable') }}</p>
      <AppButton v-if="other" class="push" tone="quiet" @click="decide(false)">{{ $t('matches.different') }}</AppButton>
    </div>
  </FormDialog>
</template>

<style scoped>
.pairs {
  max-height: 55vh;
  overflow-y: auto;
}

.pair {
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr) auto auto minmax(0, 1fr);
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-1) var(--space-3);
  border-top: 1px solid var(--line);
  cursor: pointer;

  &:has(:checked) {
    background: var(--teal-pale);
  }

  .avatar {
    width: 2rem;
    height: 2rem;
  }
}

.name {
  display: grid;
  font-weight: bold;
  overflow-wrap: anywhere;
}
</style>
