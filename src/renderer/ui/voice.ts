import { shallowRef } from 'vue'
import { i18n } from '../locales'

/** A voice of this PC for the app's language, or null. Voices that need a network are passed over. */
export const voice = shallowRef<SpeechSynthesisVoice | null>(null)

/** Some browsers have no speech at all. */
const speech = window.speechSynthesis as SpeechSynthesis | undefined

function findVoice() {
  const fitting = (speech?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.startsWith(i18n.global.locale.value),
  )
  voice.value = fitting.find(({ lang }) => lang === navigator.language) ?? fitting[0] ?? null
}

// Safari 15 has no addEventListener here. Its voices are there from the start.
if (speech) speech.onvoiceschanged = findVoice
findVoice()

/** Speech may never report that it has finished, so nothing waits for it. */
export function speak(text: string): void {
  hush()
  if (voice.value) speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: voice.value, rate: 0.85 }))
}

export function hush(): void {
  speech?.cancel()
}
