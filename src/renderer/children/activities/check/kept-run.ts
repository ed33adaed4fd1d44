import { onUnmounted } from 'vue'
import type { StepToSave } from '../../../../api/sittings'
import type { CheckRun } from '../../../../core/check/run'

export interface KeptRun {
  run: CheckRun
  isOnScreen: boolean
  /** The step that led to `run`. A reload may have cut it off, so it is sent again. */
  step: StepToSave | null
}

/** Keeps a check through a reload of the page, which would otherwise be a way to start again. Leaving it forgets it. */
export function useKeptRun(studentId: string) {
  const name = `check ${studentId}`
  onUnmounted(() => sessionStorage.removeItem(name))
  return {
    kept: JSON.parse(sessionStorage.getItem(name) ?? 'null') as KeptRun | null,
    keep: (kept: KeptRun) => sessionStorage.setItem(name, JSON.stringify(kept)),
  }
}
