import { defineStore } from 'pinia'
import { ref } from 'vue'
import { Problem } from '../../api/problem'
import { describeFailure } from '../locales'

interface Notice {
  text: string
  isFailure: boolean
}

const SHOWN_FOR_MS = 6000

/** The latest short message. A failure stays until it is closed. */
export const useNotices = defineStore('notices', () => {
  const notice = ref<Notice | null>(null)
  let timer: number | undefined

  function show(next: Notice | null) {
    window.clearTimeout(timer)
    notice.value = next
    if (next && !next.isFailure) timer = window.setTimeout(() => show(null), SHOWN_FOR_MS)
  }

  return {
    notice,
    tell: (text: string) => show({ text, isFailure: false }),
    reportFailure(error: unknown) {
      if (!(error instanceof Problem)) console.error(error)
      else if (error.data.code === 'cancelled') return
      show({ text: describeFailure(error), isFailure: true })
    },
    dismiss: () => show(null),
  }
})
