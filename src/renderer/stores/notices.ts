import { defineStore } from 'pinia'
import { ref } from 'vue'
import { Problem } from '../../api/problem'
import { describeFailure } from '../locales'
import { useComfort } from './comfort'

interface Notice {
  text: string
  isFailure: boolean
  undo?: () => unknown
}

const SHOWN_FOR_MS = 6000

/** The latest short message. A failure, or one that offers to undo, stays until it is closed. */
export const useNotices = defineStore('notices', () => {
  const notice = ref<Notice | null>(null)
  let timer: number | undefined

  function show(next: Notice | null) {
    window.clearTimeout(timer)
    notice.value = next
    if (next && !next.isFailure && !next.undo && !useComfort().has('noTimeLimits'))
      timer = window.setTimeout(() => show(null), SHOWN_FOR_MS)
  }

  return {
    notice,
    tell: (text: string, undo?: Notice['undo']) => show({ text, isFailure: false, undo }),
    reportFailure(error: unknown) {
      if (!(error instanceof Problem)) console.error(error)
      else if (error.data.code === 'cancelled') return
      show({ text: describeFailure(error), isFailure: true })
    },
    dismiss: () => show(null),
  }
})
