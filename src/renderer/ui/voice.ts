import { shallowRef, watchEffect } from 'vue'
import { language } from '../locales'

/** A voice of this PC for the screen's language, or null. Voices that need a network are passed over. */
export const voice = shallowRef<SpeechSynthesisVoice | null>(null)

/** Some browsers have no speech at all. */
const speech = window.speechSynthesis as SpeechSynthesis | undefined

function findVoice() {
  const spoken = language()
  const fitting = (speech?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.startsWith(spoken.slice(0, 2)),
  )
  const withTag = (tag: string) => fitting.find(({ lang }) => lang === tag)
  voice.value = withTag(spoken) ?? withTag(navigator.language) ?? fitting[0] ?? null
}

// Safari 15 has no addEventListener here. Its voices are there from the start.
if (speech) speech.onvoiceschanged = findVoice
watchEffect(findVoice, { flush: 'sync' })

/** Speech may never report that it has finished, so nothing waits for it. */
export function speak(text: string): void {
  hush()
  if (voice.value) speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: voice.value, rate: 0.85 }))
}

export function hush(): void {
  speech?.cancel()
}
