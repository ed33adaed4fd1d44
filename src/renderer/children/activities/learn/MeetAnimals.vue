<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import type { AnimalTask } from '../../../../core/sittings/animals'
import { t } from '../../../locales'
import AnswerEntry from '../../play/AnswerEntry.vue'
import { useSitting } from '../../play/sitting'
import AnimalNumber from '../../../ui/animals/AnimalNumber.vue'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import ReadAloud from '../../../ui/ReadAloud.vue'

const { task } = defineProps<{ task: AnimalTask }>()

const { answer, send } = useSitting()

const words = computed(() => {
  const word = (name: string) => t(`animals.${task.digit}.${name}`)
  return { name: word('name'), kind: word('kind'), trait: word('trait'), shape: word('shape') }
})

const introduction = computed(() => `${t('learn.hello', words.value)} ${words.value.shape} ${words.value.trait}`)

const pick = (digit: number) => answer(digit, { firstKeyMs: null, totalMs: null })
</script>

<template>
  <section class="panel meeting" :class="task.kind">
    <template v-if="task.kind === 'find'">
      <h2 v-focus tabindex="-1">{{ $t('learn.find', words) }}</h2>
      <p>{{ words.trait }}</p>
      <div class="line-up">
        <button v-for="digit in task.lineUp" :key="digit" type="button" @click="pick(digit)">
          <AnimalNumber :value="digit" />
        </button>
      </div>
      <div class="row">
        <ReadAloud :text="`${$t('learn.find', words)} ${words.trait}`" />
        <AppButton large @click="send({ type: 'dont-know' })">{{ $t('common.dontKnow') }}</AppButton>
      </div>
    </template>

    <template v-else-if="task.kind === 'number'">
      <h2>{{ $t('learn.whichNumber', words) }}</h2>
      <AnswerEntry :prompt="$t('learn.whichNumber', words)" @answer="answer">
        <template #before
          ><AnimalNumber class="asked" :value="task.digit" aria-hidden="true" />{{ $t('common.equals') }}</template
        >
        <AppButton large @click="send({ type: 'dont-know' })">{{ $t('common.dontKnow') }}</AppButton>
      </AnswerEntry>
    </template>

    <template v-else>
      <div class="portrait">
        <AnimalNumber :value="task.digit" /><strong aria-hidden="true">{{ task.digit }}</strong>
      </div>
      <div class="about">
        <h2>{{ task.kind === 'meet' ? $t('learn.hello', words) : $t('learn.helloAgain', words) }}</h2>
        <p>{{ words.shape }}</p>
        <p>{{ words.trait }}</p>
        <div class="row">
          <AppButton v-focus large tone="sunny" :aria-description="introduction" @click="send({ type: 'next' })"
            >{{ $t('common.next') }}<ArrowRight aria-hidden="true"
          /></AppButton>
          <ReadAloud :text="introduction" />
        </div>
      </div>
    </template>
  </section>
</template>

<style scoped>
.meeting {
  display: grid;
  gap: var(--space-4);
  place-content: center;
  place-items: center;
  width: 58rem;
  height: 32rem;
  font-size: var(--text-xl);
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.meet,
.meet-again {
  grid-template-columns: 26rem 1fr;
  gap: var(--space-6);
}

.portrait {
  --animal-height: 22rem;
  position: relative;
  display: grid;
  place-items: center;
  width: 100%;
  height: 28rem;
  border-radius: var(--radius-l);
  background: var(--teal-pale);

  & > :first-child {
    animation: pop var(--steady) var(--ease);
  }

  strong {
    position: absolute;
    inset: 0 auto auto var(--space-4);
    color: var(--teal);
    font-size: 4rem;
  }
}

.about {
  display: grid;
  gap: var(--space-4);
  width: 100%;
}

.asked {
  --animal-height: 11rem;
}

.line-up {
  --animal-height: 12rem;
  display: flex;
  gap: var(--space-4);

  button {
    display: grid;
    place-items: center;
    width: 12rem;
    height: 14.5rem;
    border-radius: var(--radius-l);
    background: var(--teal-pale);
    box-shadow: 0 0.25rem 0 #a9cfd0;

    &:hover {
      background: var(--sun-pale);
    }
  }
}

/* An upright tablet. */
@media screen and (max-width: 62em) {
  .meet,
  .meet-again {
    grid-template-columns: minmax(0, 1fr);
    height: 50rem;
  }

  .line-up {
    --animal-height: 9rem;
    gap: var(--space-3);

    button {
      width: 9.6rem;
      height: 12rem;
    }
  }
}
</style>
