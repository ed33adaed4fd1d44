import { defineStore } from 'pinia'
import { ref } from 'vue'
import { Problem } from '../../../api/problem'
import { describeFailure } from '../../locales'
import { useComfort } from './comfort'

interface Notice {
  text: string
  isFailure: boolean
  undo?: () => unknown
  /** It explains the change of page that is under way, and so outlasts it. */
  isForNextPage?: boolean
}

const SHOWN_FOR_MS = 6000

/** The latest short message. A failure, or one that offers to undo, stays until it is closed or its page is left. */
export const useNotices = defineStore('notices', () => {
  const notice = ref<Notice | null>(null)
  let timer: number | undefined

  function show(next: Notice | null) {
    window.clearTimeout(timer)
    notice.value = next
    if (next && !next.isFailure && !next.undo && !useComfort().has('noTimeLimits'))
      timer = window.setTimeout(() => show(null), SHOWN_FOR_MS)
  }

  function reportFailure(error: unknown, isForNextPage = false) {
    if (!(error instanceof Problem)) console.error(error)
    else if (error.data.code === 'cancelled') return
    show({ text: describeFailure(error), isFailure: true, isForNextPage })
  }

  return {
    notice,
    tell: (text: string, undo?: Notice['undo']) => show({ text, isFailure: false, undo }),
    reportFailure: (error: unknown) => reportFailure(error),
    reportOnNextPage: (error: unknown) => reportFailure(error, true),
    /** The desk's news, which may name a child, is not for the class to see. */
    leavePage(hasLeftDesk: boolean) {
      const shown = notice.value
      if (shown?.isForNextPage) shown.isForNextPage = false
      else if (shown?.isFailure || shown?.undo || hasLeftDesk) show(null)
    },
    dismiss: () => show(null),
  }
})
