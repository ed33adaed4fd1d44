<script setup lang="ts">
import { ref } from 'vue'
import type { SchoolClass } from '../../api/records'
import { CARD_HELPS, CHECK_KINDS, PRACTICE_MINUTES, type LearningSettings } from '../../core/learning/settings'
import { useSchool } from '../ui/stores/school'
import AppSwitch from '../ui/AppSwitch.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import FlashCard from '../ui/FlashCard.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const learning = ref(schoolClass.learning)

async function set(changes: Partial<LearningSettings>) {
  learning.value = { ...learning.value, ...changes }
  try {
    await useSchool().change('classes.setLearning', { classId: schoolClass.id, learning: learning.value })
  } catch (error) {
    learning.value = schoolClass.learning
    throw error
  }
}
</script>

<template>
  <div class="settings">
    <section class="box stack wide">
      <h2>
        {{ $t('learning.cards') }} <span class="quiet">{{ $t('learning.cardsNote') }}</span>
      </h2>
      <div class="row spread">
        <ChoiceGroup
          :model-value="learning.help"
          :label="$t('learning.cards')"
          :choices="CARD_HELPS"
          :label-of="(help) => $t(`learning.helps.${help}`)"
          @update:model-value="set({ help: $event })"
        />
        <AppSwitch
          :model-value="learning.animalsInGames"
          :label="$t('learning.animalsInGames')"
          @update:model-value="set({ animalsInGames: $event })"
        />
      </div>
      <FlashCard :fact="{ a: 7, b: 8 }" :help="learning.help" compact />
    </section>

    <section class="box stack">
      <h2>{{ $t('learning.practice') }}</h2>
      <ChoiceGroup
        :model-value="learning.practiceMinutes"
        :label="$t('learning.practice')"
        :choices="PRACTICE_MINUTES"
        :label-of="(n) => $t('learning.minutes', { n })"
        @update:model-value="set({ practiceMinutes: $event })"
      />
      <AppSwitch
        :model-value="learning.showClock"
        :label="$t('learning.showClock')"
        @update:model-value="set({ showClock: $event })"
      />
      <p class="quiet">{{ $t('learning.speedNote') }}</p>
    </section>

    <section class="box stack">
      <h2>{{ $t('check.name') }}</h2>
      <ChoiceGroup
        :model-value="learning.check"
        :label="$t('check.name')"
        :choices="CHECK_KINDS"
        :label-of="(kind) => $t(`check.kinds.${kind}`)"
        @update:model-value="set({ check: $event })"
      />
      <p class="quiet">{{ $t(`learning.checkNotes.${learning.check}`) }}</p>
    </section>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
}

.wide {
  grid-column: 1 / -1;
}

.spread {
  column-gap: var(--space-6);
}
</style>
