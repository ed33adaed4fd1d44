<script setup lang="ts">
import { CircleHelp, Settings } from '@lucide/vue'
import { computed, ref } from 'vue'
import { DEFAULT_FACT_SET } from '../../../../core/facts/fact-set'
import { factsAtTable } from '../../../../core/games/deal'
import { deckLengths, MIN_FACTS, type DeckLength } from '../../../../core/games/pairs/deck'
import type { PairsOptions } from '../../../../core/games/pairs/game'
import { studentIdsOf, type Player } from '../../../../core/games/players'
import { t } from '../../../locales'
import GameSetup from '../../play/GameSetup.vue'
import { useLastPlayers } from '../../play/last-players'
import { useSchool } from '../../../ui/stores/school'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import AppSwitch from '../../../ui/AppSwitch.vue'
import ChoiceChip from '../../../ui/ChoiceChip.vue'
import PairsHowToPlay from './PairsHowToPlay.vue'

const { classId } = defineProps<{ classId: string }>()

const school = useSchool()
const { students = [], deck = DEFAULT_FACT_SET } = school.classWithId(classId) ?? {}

const players = ref<Player[]>(useLastPlayers().take(students))
const lengthName = ref<DeckLength['name'] | null>(null)
const dialog = ref<'help' | 'options' | null>(null)

const studentIds = computed(() => studentIdsOf(players.value))
const ownSets = computed(() => students.filter(({ id }) => studentIds.value.includes(id)).map(({ ownSet }) => ownSet))
const facts = computed(() => factsAtTable(players.value, students, deck))
const lengths = computed(() => deckLengths(facts.value.length, players.value.length))
const length = computed(() => lengths.value.find(({ name }) => name === lengthName.value) ?? lengths.value[0])
const options = computed(() => school.settings.pairsOptions)

const obstacle = computed(() => {
  const counts = { count: facts.value.length, least: MIN_FACTS }
  if (length.value) return ''
  return ownSets.value.some(Boolean) ? t('pairs.setup.tooFewShared', counts) : t('pairs.setup.tooFewInDeck', counts)
})

function setOptions(changes: Partial<PairsOptions>) {
  return school.setForPlay({ pairsOptions: { ...options.value, ...changes } })
}
</script>

<template>
  <GameSetup
    v-model="players"
    activity="pairs"
    :class-id
    :students
    :obstacle
    :choices="{ length: length?.name }"
    with-teams
  >
    <template #tools>
      <AppButton large :icon="CircleHelp" @click="dialog = 'help'">{{ $t('game.howToPlay') }}</AppButton>
      <AppButton large :icon="Settings" :label="$t('game.options')" @click="dialog = 'options'" />
      <PairsHowToPlay v-if="dialog === 'help'" @close="dialog = null" />
      <AppDialog v-if="dialog === 'options'" :title="$t('game.options')" width="34rem" large @close="dialog = null">
        <AppSwitch
          large
          :model-value="options.checker"
          :label="$t('pairs.setup.checker')"
          :note="$t('pairs.setup.checkerNote')"
          @update:model-value="setOptions({ checker: $event })"
        />
        <AppSwitch
          large
          :model-value="options.keepEveryoneIn"
          :label="$t('pairs.setup.keepIn')"
          :note="$t('pairs.setup.keepInNote')"
          @update:model-value="setOptions({ keepEveryoneIn: $event })"
        />
      </AppDialog>
    </template>
    <template #choices>
      <div class="row" role="group" :aria-label="$t('pairs.setup.length')">
        <ChoiceChip
          v-for="{ name, pairs } in lengths"
          :key="name"
          large
          :chosen="name === length?.name"
          @click="lengthName = name"
        >
          {{ $t(`pairs.setup.lengths.${name}`) }}
          <span class="quiet">{{ $t('pairs.pairCount', pairs) }}</span>
        </ChoiceChip>
      </div>
    </template>
  </GameSetup>
</template>
