import { range } from '../lists'
import { shuffled, type Random } from '../random'
import { givenIn, type Action, type Progress, type Step } from './step'

/** `number` shows an animal and asks for its digit. `find` names one, to be picked from the line-up. */
export interface AnimalTask {
  kind: 'meet' | 'meet-again' | 'number' | 'find'
  digit: number
  lineUp: number[]
}

/** Introduces the ten animals, then asks for each until the child knows them all. This is no times-table evidence. */
export interface AnimalsState {
  activity: 'animals'
  queue: AnimalTask[]
}

/** An animal is drawn as its digit, so this view cannot leave the digit out. */
export interface AnimalsView {
  activity: 'animals'
  /** Null at the end. */
  task: AnimalTask | null
  progress: Progress
}

const DIGITS = range(0, 9)
const OTHERS_IN_LINE_UP = 3

function taskOf(kind: AnimalTask['kind'], digit: number, random: Random): AnimalTask {
  if (kind !== 'find') return { kind, digit, lineUp: [] }
  const others = shuffled(DIGITS.toSpliced(digit, 1), random).slice(0, OTHERS_IN_LINE_UP)
  return { kind, digit, lineUp: shuffled([digit, ...others], random) }
}

export function startAnimals(random: Random): AnimalsState {
  const meetings = DIGITS.map((digit) => taskOf('meet', digit, random))
  const questions = shuffled(DIGITS, random).map((digit, index) => taskOf(index % 2 ? 'find' : 'number', digit, random))
  return { activity: 'animals', queue: [...meetings, ...questions] }
}

/** An animal that is missed says hello again, and is asked for again at the end. */
export function stepOfAnimals(state: AnimalsState, action: Action, random: Random): Step<AnimalsState> | null {
  const [task, ...rest] = state.queue
  if (!task) return null
  const onward = { ...state, queue: rest }
  if (task.kind === 'meet' || task.kind === 'meet-again') return action.type === 'next' ? { state: onward } : null

  const given = givenIn(action)
  if (given === null) return null
  if (given === task.digit) return { state: onward, isPraised: true }
  const queue = [taskOf('meet-again', task.digit, random), ...rest, taskOf(task.kind, task.digit, random)]
  return { state: { ...state, queue } }
}

export function viewOfAnimals({ activity, queue }: AnimalsState): AnimalsView {
  const all = 2 * DIGITS.length
  const left = queue.filter(({ kind }) => kind !== 'meet-again').length
  return { activity, task: queue[0] ?? null, progress: { done: all - left, all } }
}
