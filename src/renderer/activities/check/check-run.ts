import { computed, ref, shallowRef } from 'vue'
import type { Fact, FactKey } from '../../../core/facts/fact'
import type { Timing } from '../../../core/learning/speed'
import { checkOfSet, tablesCheck, type Check } from '../../../core/learning/tables-check'
import { responseTo } from '../../../core/learning/typed-response'
import { seededRandom } from '../../../core/random'
import { newSeed } from '../../play/seed'
import type { SittingSession } from '../../play/sitting'
import { useComfort } from '../../stores/comfort'
import { useAppointment } from '../../ui/timer'

export const ANSWER_SECONDS = 6
const GAP_MS = 3000
const UNTIMED_GAP_MS = 600

/** A check from its first practice question to its score. Nothing says right or wrong before the end. */
export function useCheckRun(sitting: SittingSession) {
  const isNational = sitting.learning.check === 'national'
  const isTimed = sitting.learning.check !== 'own-untimed' && !useComfort().has('noTimeLimits')
  const untimedKind = isNational ? 'national-untimed' : 'own-untimed'
  const kind = isTimed ? sitting.learning.check : untimedKind
  const check = shallowRef<Check>({ practice: [], questions: [] })
  const part = ref<'welcome' | 'practice' | 'ready' | 'questions' | 'score'>('welcome')
  const index = ref(0)
  const isInGap = ref(false)
  const toLearn = ref<Fact[]>([])

  const facts = computed(() => (part.value === 'practice' ? check.value.practice : check.value.questions))

  function begin(set: FactKey[]) {
    const random = seededRandom(newSeed())
    check.value = isNational ? tablesCheck(random) : checkOfSet(set, random)
    sitting.begin('check', { kind, questionCount: check.value.questions.length })
    enter('practice')
  }

  function enter(next: 'practice' | 'questions') {
    part.value = next
    index.value = 0
    isInGap.value = true
  }

  function advance() {
    index.value += 1
    isInGap.value = true
    if (index.value >= facts.value.length) part.value = part.value === 'practice' ? 'ready' : 'score'
  }

  /** The practice questions only show how it works, and are not recorded. */
  async function answer(fact: Fact, typed: number | 'blank', timing?: Timing) {
    if (part.value === 'practice') return advance()
    const response = { ...responseTo({ kind: 'recall', fact }, typed), ...timing }
    const missed = response.outcome === 'right' ? toLearn.value : [...toLearn.value, fact]
    const isLast = index.value === facts.value.length - 1
    // The score shows the right answers, which is a correction of each.
    await sitting.save({ response, isLast, help: isLast ? { kind: 'correction', facts: missed } : undefined }, () => {
      toLearn.value = missed
      advance()
    })
  }

  useAppointment(() => {
    const isWaiting =
      isInGap.value && !sitting.isPaused.value && (part.value === 'practice' || part.value === 'questions')
    return isWaiting ? { afterMs: isTimed ? GAP_MS : UNTIMED_GAP_MS, run: () => (isInGap.value = false) } : null
  })

  return { isNational, isTimed, part, facts, index, isInGap, toLearn, begin, enter, answer }
}
