import { ref } from 'vue'
import { describeFailure } from '../locales'

/** Runs a form's action, one at a time, and keeps the cause of its failure to show beside what was typed. */
export function useAttempt() {
  const failure = ref('')
  let isBusy = false

  async function attempt(action: () => unknown) {
    if (isBusy) return
    isBusy = true
    failure.value = ''
    try {
      await action()
    } catch (error) {
      failure.value = describeFailure(error)
    } finally {
      isBusy = false
    }
  }

  return { failure, attempt }
}
