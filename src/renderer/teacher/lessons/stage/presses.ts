import { ArrowLeft, ArrowRight, Check, CircleQuestionMark, Shuffle, SkipForward, Undo2, X } from '@lucide/vue'
import type { Component } from 'vue'
import { PLANNED_ACTIVITIES, type Command, type LessonState, type Scene } from '../../../../api/lessons'

/** Something that the teacher can do in a scene, by its button or by any of its keys. */
export interface Press {
  /** Its words are `lesson.press.NAME`. */
  name: string
  icon: Component
  command: Command
  /** The first is shown on the button. Letters are in lower case. */
  keys: string[]
  isMain?: boolean
}

/** Clickers differ in which pair of keys they send. */
export const FORWARD_KEYS = ['ArrowRight', 'ArrowDown', 'PageDown']
export const BACK_KEYS = ['ArrowLeft', 'ArrowUp', 'PageUp']

function forward(name: string, command: Command = { type: 'next' }): Press {
  return { name, icon: ArrowRight, command, keys: [...FORWARD_KEYS, ' ', 'Enter'], isMain: true }
}

const back: Press = { name: 'back', icon: ArrowLeft, command: { type: 'back' }, keys: BACK_KEYS }
const undo: Press = { name: 'undo', icon: Undo2, command: { type: 'back' }, keys: ['u'] }

/** An empty Enter or a stray Space is never a mark. */
const MARKING: Press[] = [
  undo,
  { name: 'skip', icon: SkipForward, command: { type: 'skip' }, keys: ['s'] },
  { name: 'dontKnow', icon: CircleQuestionMark, command: { type: 'mark', said: 'dont-know' }, keys: ['d'] },
  { name: 'wrong', icon: X, command: { type: 'mark', said: 'wrong' }, keys: ['w', ...BACK_KEYS] },
  { name: 'right', icon: Check, command: { type: 'mark', said: 'right' }, keys: ['r', ...FORWARD_KEYS], isMain: true },
]

const ANOTHER_FACT: Press = { name: 'anotherFact', icon: Shuffle, command: { type: 'skip' }, keys: ['s'] }

/** In the order of their buttons. */
export function pressesIn(scene: Scene): Press[] {
  switch (scene.name) {
    case 'teach':
    case 'table':
      return [back, forward('next')]
    case 'taught':
      return [back, forward('toRound', { type: 'open', activity: 'round' })]
    case 'round':
      return scene.isAnswered ? [{ ...undo, keys: [...undo.keys, ...BACK_KEYS] }, forward('nextChild')] : MARKING
    case 'showMe':
      return [back, ...(scene.phase === 'write' ? [ANOTHER_FACT] : []), forward(`after.${scene.phase}`)]
    case 'everyone':
      if (scene.wrongAnswers) return [forward('after.answer')]
      return [...(scene.number > 1 ? [back] : []), ANOTHER_FACT, forward('after.show')]
    default:
      return []
  }
}

/** What the plan has after this activity. Null is the choice of games, station and paper. */
export function activityAfter(activity: LessonState['activity']) {
  const index = PLANNED_ACTIVITIES.findIndex((one) => one === activity)
  return index < 0 ? null : (PLANNED_ACTIVITIES[index + 1] ?? null)
}
