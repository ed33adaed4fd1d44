<script setup lang="ts">
import { onBeforeUnmount, watch } from 'vue'
import { useSchool } from '../../ui/stores/school'
import { hush, speak, voice } from '../../ui/voice'
import { asOneText, linesOnScreen } from './screen-words'

/** Reads each line of a child's screen once, as it appears. It draws nothing. */
defineSlots<{ default?(): unknown }>()

/** A screen changes in several steps, which should be heard as one. */
const SETTLING_MS = 150

const school = useSchool()
let linesBefore: string[] = []
let timeout: number | undefined

function readWhatIsNew() {
  timeout = undefined
  const lines = voice.value ? linesOnScreen() : []
  const fresh = lines.filter((line) => !linesBefore.includes(line))
  if (school.settings.muted || lines.length === 0) hush()
  else if (fresh.length > 0) speak(asOneText(fresh))
  linesBefore = lines
}

const readSoon = () => void (timeout ??= window.setTimeout(readWhatIsNew, SETTLING_MS))

const observer = new MutationObserver(readSoon)
observer.observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['data-spoken'],
})
watch(voice, readSoon, { immediate: true })

onBeforeUnmount(() => {
  observer.disconnect()
  window.clearTimeout(timeout)
  hush()
})
</script>

<template>
  <slot />
</template>
