<script setup lang="ts">
import { computed } from 'vue'
import { factOn } from '../../../../core/games/pairs/card'
import type { TableView } from '../../../../core/games/pairs/view'
import { factText, listText } from '../../../locales/format'
import SpeechBubble from '../../../ui/SpeechBubble.vue'
import CheckPanel from './CheckPanel.vue'
import ShownCards from './ShownCards.vue'
import { usePairs } from './store'

/** What the whole table heard and saw of the latest play. The slot `instead` takes the place of the cards. */
const { table } = defineProps<{ table: TableView }>()

const pairs = usePairs()
const settled = computed(() => (table.underCheck || table.asked ? null : table.heard.at(-1)))
const play = computed(() => table.underCheck ?? settled.value)
const speaker = computed(() => (table.asked ?? play.value)?.by)
const ask = computed(() => table.asked ?? play.value?.ask)

const request = computed(() => {
  const card = ask.value?.for ?? ''
  const fact = factOn(card)
  return fact ? factText(fact) : card
})

/** "Good draw!" would tell the checker that the pair is right. */
const reply = computed(() => {
  const result = play.value?.ask?.result
  return table.underCheck && result === 'good-draw' ? 'drew-to-check' : result
})

/** After "I have it myself" and "Good draw!" it is the asker who speaks again. */
const replier = computed(() => {
  const ask = play.value?.ask
  return (
    ask &&
    play.value &&
    pairs.characterAt(ask.result === 'own-pair' || ask.result === 'good-draw' ? play.value.by : ask.seat)
  )
})
</script>

<template>
  <div class="latest">
    <div v-if="speaker !== undefined" class="talk">
      <SpeechBubble v-bind="pairs.characterAt(speaker)">
        <i18n-t v-if="ask" keypath="pairs.talk.ask" scope="global">
          <template #name>{{ pairs.characterAt(ask.seat).name }}</template>
          <template #card
            ><strong class="request">{{ request }}</strong></template
          >
        </i18n-t>
        <template v-else>{{ $t('pairs.talk.lay') }}</template>
      </SpeechBubble>
      <SpeechBubble v-if="replier" v-bind="replier" is-reply>{{ $t(`pairs.talk.replies.${reply}`) }}</SpeechBubble>
    </div>
    <p v-else-if="table.isOpening" class="news large">{{ $t('pairs.opening') }}</p>

    <slot name="instead">
      <ShownCards v-if="play?.shown" :play :shown="play.shown" :settled="settled ?? null">
        <CheckPanel v-if="pairs.awaitedHere !== null" :key="pairs.awaitedHere" :checker="pairs.awaitedHere" />
      </ShownCards>
      <p v-if="settled?.dealtIn.length" class="news one-line">
        {{ $t('pairs.dealtIn', { names: listText(settled.dealtIn.map((seat) => pairs.characterAt(seat).name)) }) }}
      </p>
    </slot>
  </div>
</template>

<style scoped>
.latest {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  width: 100%;
  height: 100%;
}

.talk {
  display: flex;
  flex: none;
  gap: var(--space-5);
  justify-content: center;
  max-width: 100%;
}

.request {
  color: var(--teal);
  white-space: nowrap;
}

.news {
  flex: none;
  max-width: 100%;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-weight: bold;
}

.large {
  padding: var(--space-3) var(--space-6);
  font-size: var(--text-xl);
}
</style>
