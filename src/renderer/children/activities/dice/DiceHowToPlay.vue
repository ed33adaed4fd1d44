<script setup lang="ts">
import { ArrowRight, Flag } from '@lucide/vue'
import { computed } from 'vue'
import type { DiceMode } from '../../../../core/games/dice/game'
import { t } from '../../../locales'
import { signText } from '../../../locales/format'
import HowToPlay from '../../play/HowToPlay.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import SpeechBubble from '../../../ui/SpeechBubble.vue'
import { callKeyLabels, useHasCallKeys } from './call-keys'
import PipDie from './PipDie.vue'
import TargetDie from './TargetDie.vue'

const { mode, isAcrossScreens } = defineProps<{ mode: DiceMode; isAcrossScreens?: boolean }>()

const hasKeys = useHasCallKeys() && !isAcrossScreens
const isSenior = mode === 'senior'
const steps = computed(() => [
  t('dice.how.roll'),
  isAcrossScreens ? t('dice.how.allAtOnce') : hasKeys ? t('dice.how.call') : t('dice.how.callByName'),
  isSenior ? t('dice.how.buildSenior') : t('dice.how.build'),
  t(`dice.how.${mode}`),
])
const example = isSenior
  ? { targets: [4, 8], dice: [6, 5, 2], sum: [6, 'x', 5, '+', 2], value: 32 }
  : { targets: [8], dice: [6, 5, 4, 3, 1], sum: [5, '+', 4, '-', 1], value: 8 }
</script>

<template>
  <HowToPlay :steps>
    <template #picture-1>
      <span class="dice small"
        ><TargetDie v-for="value in example.targets" :key="value" class="big" :value /><PipDie
          v-for="(value, place) in example.dice"
          :key="place"
          :value
          :sides="place > 2 ? 3 : 6"
      /></span>
    </template>
    <template #picture-2>
      <SpeechBubble name="" avatar="fox">{{ $t('dice.how.callBubble') }}</SpeechBubble>
      <kbd v-if="hasKeys">{{ callKeyLabels[0] }}</kbd>
    </template>
    <template #picture-3>
      <span class="dice">
        <template v-for="piece in example.sum" :key="piece">
          <PipDie v-if="typeof piece === 'number'" :value="piece" :sides="piece === 1 ? 3 : 6" />
          <template v-else>{{ signText(piece) }}</template>
        </template>
        {{ $t('common.equals') }} {{ example.value }}
      </span>
    </template>
    <template #picture-4>
      <template v-if="mode === 'race' || isSenior">
        <AvatarIcon avatar="fox" size="3.6rem" /><ArrowRight /><i v-for="stone in 3" :key="stone" class="stone" /><Flag
          class="flag"
        />
      </template>
      <span v-for="way in mode === 'race' || isSenior ? [] : ['5 + 3', '6 + 3 − 1']" :key="way" class="way">{{
        way
      }}</span>
    </template>
  </HowToPlay>
</template>

<style scoped>
.dice {
  --die-size: 3.6rem;
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

.small {
  --die-size: 2.9rem;
}

.big {
  --die-size: 3.8rem;
}

kbd {
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-m);
  background: var(--ink);
  box-shadow: 0 0.3rem 0 var(--line-strong);
  color: white;
  font: inherit;
}

.stone {
  width: 3.2rem;
  height: 2.2rem;
  border-radius: 50%;
  background: #e4e1d6;
  box-shadow: 0 0.3rem 0 #9aa19b;
}

.flag {
  color: #83361c;
  fill: #ef9a62;
}

.way {
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-xl);
}
</style>
