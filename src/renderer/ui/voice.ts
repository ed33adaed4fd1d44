import { shallowRef } from 'vue'
import { i18n } from '../locales'

/** A voice of this PC for the app's language, or null. Voices that need a network are passed over. */
export const voice = shallowRef<SpeechSynthesisVoice | null>(null)

function findVoice() {
  const fitting = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.startsWith(i18n.global.locale.value))
  voice.value = fitting.find(({ lang }) => lang === navigator.language) ?? fitting[0] ?? null
}

speechSynthesis.addEventListener('voiceschanged', findVoice)
findVoice()

/** Speech may never report that it has finished, so nothing waits for it. */
export function speak(text: string): void {
  hush()
  if (voice.value)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: voice.value, rate: 0.85 }))
}

export function hush(): void {
  speechSynthesis.cancel()
}
