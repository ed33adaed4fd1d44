import { ref } from 'vue'
import { describeFailure } from '../../locales'

/** Saves one thing at a time. If that fails, it holds on to it, with the cause, until it is tried again. */
export function useSaving() {
  const failure = ref('')
  let attempt: (() => Promise<void>) | null = null
  let isInFlight = false

  async function save<Reply>(send: () => Promise<Reply>, show: (reply: Reply) => void) {
    const thisAttempt = async () => {
      if (isInFlight) return
      isInFlight = true
      const [result] = await Promise.allSettled([send()])
      isInFlight = false
      if (attempt !== thisAttempt) return
      failure.value = result.status === 'rejected' ? describeFailure(result.reason) : ''
      if (result.status === 'rejected') return
      attempt = null
      show(result.value)
    }
    attempt = thisAttempt
    await thisAttempt()
  }

  function abandon() {
    attempt = null
    failure.value = ''
  }

  return { failure, save, abandon, again: () => attempt?.(), isBusy: () => attempt !== null }
}
