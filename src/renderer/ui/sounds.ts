import { useSchool } from './stores/school'
import { afterNextFrame } from './timer'

/** Each sound is a few soft notes, in hertz. A mistake has none of its own. */
const TUNES = {
  silence: [],
  tap: [523],
  deal: [392, 440, 392, 440],
  roll: [330, 294, 349, 311, 392],
  ask: [440, 554],
  right: [523, 659, 784],
  finish: [523, 659, 784, 659, 784, 1047],
}

const NOTE_SECONDS = 0.11

let audio: AudioContext | undefined
let restTimer: number | undefined

export function playSound(name: keyof typeof TUNES): void {
  if (!useSchool().settings.muted) afterNextFrame(() => play(name))
}

/** An iPad stays silent until sound has once been started by a tap, and most sounds follow the server's reply. */
export function allowSound(): void {
  play('silence')
}

function play(name: keyof typeof TUNES): void {
  const context = (audio ??= new AudioContext())
  void context.resume()
  TUNES[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS
    const note = new OscillatorNode(context, { frequency })
    const volume = new GainNode(context, { gain: 0 })
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.07, start + 0.015)
      .exponentialRampToValueAtTime(0.0001, start + 0.4)
    note.connect(volume).connect(context.destination)
    note.start(start)
    note.stop(start + 0.45)
  })
  // A running context keeps a thread awake even in silence.
  window.clearTimeout(restTimer)
  restTimer = window.setTimeout(() => void context.suspend(), 2500)
}
