import { computed, shallowRef } from 'vue'
import type { Language } from '../../core/languages'
import { language, t } from '../locales'

/** Some browsers have no speech at all. */
const speech = window.speechSynthesis as SpeechSynthesis | undefined

/** Voices that need a network are passed over. */
const localVoices = () => (speech?.getVoices() ?? []).filter(({ localService }) => localService)

const voices = shallowRef(localVoices())
// Safari 15 has no addEventListener here. Its voices are there from the start.
if (speech) speech.onvoiceschanged = () => (voices.value = localVoices())

export function voiceFor(spoken: Language): SpeechSynthesisVoice | null {
  const fitting = voices.value.filter(({ lang }) => lang.split(/[-_]/)[0] === spoken.slice(0, 2))
  const withTag = (tag: string) => fitting.find(({ lang }) => lang.toLowerCase() === tag.toLowerCase())
  return withTag(navigator.language.startsWith(spoken) ? navigator.language : spoken) ?? fitting[0] ?? null
}

/** A voice of this device for the screen's language, or null. */
export const voice = computed(() => voiceFor(language()))

const SIGN_NAMES = { '×': 'times', '÷': 'dividedBy', '=': 'is', '+': 'plus', '−': 'minus' } as const

/** Voices differ in what they make of a sign, so those between numbers are given as words. */
function inWords(text: string): string {
  return text.replace(/(\d)\s([×÷=+−])\s(?=\d)/g, (_, digit: string, sign: keyof typeof SIGN_NAMES) =>
    [digit, t(`voice.signs.${SIGN_NAMES[sign]}`), ''].join(' '),
  )
}

/** Speech may never report that it has finished, so nothing waits for it. */
export function speak(text: string, chosen = voice.value): void {
  hush()
  if (!chosen) return
  speech?.speak(
    Object.assign(new SpeechSynthesisUtterance(inWords(text)), { voice: chosen, lang: chosen.lang, rate: 0.85 }),
  )
}

export function hush(): void {
  speech?.cancel()
}
