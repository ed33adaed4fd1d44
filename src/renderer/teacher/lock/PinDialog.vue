<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue'
import type { Proof } from '../../../api/routes/lock'
import { isPin, PIN_DIGITS } from '../../../core/pin/pin'
import { call } from '../../bridge'
import { describeFailure, t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { vDigits } from '../../ui/digit-field'
import { vFocus } from '../../ui/focus'
import PinField from './PinField.vue'

type Step = 'pin' | 'recoveryCode' | 'newPin' | 'again'

/** Asks one thing at a time, and then acts on the answers. */
const { steps, action } = defineProps<{
  title: string
  /** For when it stands on a child's screen. */
  large?: boolean
  steps: Step[]
  actionLabel: string
  action: (answers: { proof: Proof | null; pin: string }) => unknown
}>()
const emit = defineEmits<{ close: [] }>()

const index = ref(0)
const step = computed(() => steps[index.value])
const isLast = computed(() => index.value === steps.length - 1)
const typed = ref('')
const failure = ref('')
const isBusy = ref(false)
const waitSeconds = ref(0)
const answers = { proof: null as Proof | null, pin: '' }

let timer: number | undefined
onScopeDispose(() => window.clearTimeout(timer))

async function followWait() {
  waitSeconds.value = step.value === 'pin' ? Math.ceil((await call('lock.status')).waitMs / 1000) : 0
  window.clearTimeout(timer)
  if (waitSeconds.value > 0) timer = window.setTimeout(followWait, 1000)
}
void followWait()

/** Gives what is wrong with the answer, if anything. */
async function take(text: string): Promise<string | undefined> {
  if (step.value === 'newPin') {
    answers.pin = text
    return isPin(text) ? undefined : t('pin.notAPin', PIN_DIGITS)
  }
  if (step.value === 'again') {
    if (text === answers.pin) return undefined
    index.value--
    return t('pin.notTheSame')
  }
  answers.proof = step.value === 'pin' ? { pin: text } : { recoveryCode: text }
  await call('lock.unlock', answers.proof)
}

async function submit() {
  const text = typed.value
  if (isBusy.value || text === '' || waitSeconds.value > 0) return
  isBusy.value = true
  failure.value = ''
  // A long code with one slip in it is kept, to be mended.
  if (step.value !== 'recoveryCode') typed.value = ''
  try {
    failure.value = (await take(text)) ?? ''
    if (failure.value) return
    if (isLast.value) return void (await action(answers))
    if (step.value === 'recoveryCode') typed.value = ''
    index.value++
  } catch (error) {
    await followWait()
    failure.value = describeFailure(error)
  } finally {
    isBusy.value = false
  }
}
</script>

<template>
  <AppDialog :title :large width="26rem" @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <label v-if="step === 'recoveryCode'" class="field">
        {{ $t('pin.steps.recoveryCode') }}
        <input v-model="typed" v-focus v-digits class="code" type="text" maxlength="40" autocomplete="off" />
      </label>
      <PinField v-else :key="step" v-model="typed" :label="$t(`pin.steps.${step}`, PIN_DIGITS)" />
      <p class="warning message">
        <span role="alert">{{ waitSeconds > 0 ? $t('pin.tooManyTries') : failure }}</span>
        <span v-if="waitSeconds > 0" role="timer">{{ $t('pin.wait', { seconds: waitSeconds }) }}</span>
      </p>
      <div class="row buttons">
        <slot :step />
        <AppButton class="push" type="submit" tone="primary" :aria-disabled="waitSeconds > 0">{{
          isLast ? actionLabel : $t('common.next')
        }}</AppButton>
      </div>
    </form>
  </AppDialog>
</template>

<style scoped>
.code {
  font-size: var(--text-l);
  text-transform: uppercase;
}

.message {
  display: grid;
  min-height: 1.3em;
  text-align: center;
}

.buttons :deep(button) {
  min-height: var(--target);
}
</style>
