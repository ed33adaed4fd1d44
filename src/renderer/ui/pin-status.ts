import { shallowRef } from 'vue'
import type { LockStatus } from '../../api/routes/lock'
import { call } from '../bridge'

/** The status is null until it has been read. */
export function usePinStatus() {
  const status = shallowRef<LockStatus | null>(null)
  const refresh = async () => void (status.value = await call('lock.status'))
  void refresh()
  return { status, refresh }
}
