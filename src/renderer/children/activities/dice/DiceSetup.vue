<script setup lang="ts">
import { CircleHelp, Dices, Settings } from '@lucide/vue'
import { computed, ref } from 'vue'
import {
  CALL_SECONDS,
  DICE_MODES,
  isCooperative,
  TRACK_LENGTHS,
  type DiceOptions,
} from '../../../../core/games/dice/game'
import { isChild, type Player } from '../../../../core/games/players'
import GameSetup from '../../play/GameSetup.vue'
import { useLastPlayers } from '../../play/last-players'
import { useSchool } from '../../../ui/stores/school'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import AppSwitch from '../../../ui/AppSwitch.vue'
import ChoiceChip from '../../../ui/ChoiceChip.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import DiceHowToPlay from './DiceHowToPlay.vue'
import RealDice from './RealDice.vue'

const { classId } = defineProps<{ classId: string }>()

const school = useSchool()
const students = school.classWithId(classId)?.students ?? []
const options = computed(() => school.settings.diceOptions)
const players = ref<Player[]>(
  useLastPlayers()
    .take(students)
    .filter((player) => isChild(player) || !isCooperative(options.value.mode)),
)
const dialog = ref<'help' | 'options' | 'real' | null>(null)

function set(changes: Partial<DiceOptions>) {
  return school.setForPlay({ diceOptions: { ...options.value, ...changes } })
}
</script>

<template>
  <GameSetup
    v-model="players"
    :class-id
    :students
    obstacle=""
    activity="dice"
    :choices="{ mode: options.mode }"
    with-teams
    :cooperative="isCooperative(options.mode)"
  >
    <template #tools>
      <AppButton large :icon="Dices" @click="dialog = 'real'">{{ $t('dice.real.button') }}</AppButton>
      <AppButton large :icon="CircleHelp" :label="$t('game.howToPlay')" @click="dialog = 'help'" />
      <AppButton large :icon="Settings" :label="$t('game.options')" @click="dialog = 'options'" />
      <DiceHowToPlay v-if="dialog === 'help'" :mode="options.mode" @close="dialog = null" />
      <RealDice v-if="dialog === 'real'" :options @close="dialog = null" />
      <AppDialog v-if="dialog === 'options'" :title="$t('game.options')" width="36rem" large @close="dialog = null">
        <div class="field">
          {{ $t('dice.setup.track') }}
          <ChoiceGroup
            large
            :model-value="options.trackLength"
            :label="$t('dice.setup.track')"
            :choices="TRACK_LENGTHS"
            :label-of="(n) => $t('dice.setup.stones', { n })"
            @update:model-value="set({ trackLength: $event })"
          />
        </div>
        <div class="field">
          {{ $t('dice.setup.callTime') }}
          <ChoiceGroup
            large
            :model-value="options.callSeconds"
            :label="$t('dice.setup.callTime')"
            :choices="CALL_SECONDS"
            :label-of="(n) => (n ? $t('dice.setup.seconds', { n }) : $t('dice.setup.noLimit'))"
            @update:model-value="set({ callSeconds: $event })"
          />
        </div>
        <AppSwitch
          large
          :model-value="options.inTurn"
          :label="$t('dice.setup.inTurn')"
          :note="$t('dice.setup.inTurnNote')"
          @update:model-value="set({ inTurn: $event })"
        />
      </AppDialog>
    </template>
    <template #choices>
      <div class="row" role="group" :aria-label="$t('dice.setup.mode')">
        <ChoiceChip v-for="mode in DICE_MODES" :key="mode" large :chosen="mode === options.mode" @click="set({ mode })">
          <span
            >{{ $t(`dice.modes.${mode}`) }} <span class="quiet note">{{ $t(`dice.modeNotes.${mode}`) }}</span></span
          >
        </ChoiceChip>
      </div>
      <AppSwitch
        v-if="options.mode !== 'senior'"
        large
        :model-value="options.multiply"
        :label="$t('dice.setup.multiply')"
        @update:model-value="set({ multiply: $event })"
      />
    </template>
  </GameSetup>
</template>

<style scoped>
.note {
  display: block;
}
</style>
