import { onScopeDispose, shallowRef } from 'vue'
import type { Router } from 'vue-router'
import type { SyncStatus } from '../../../api/sync'
import { call, onEvent } from '../../bridge'
import { useSchool } from '../../ui/stores/school'

/** Null on a PC that works alone, and undefined until that is known. */
export function useSyncStatus() {
  const status = shallowRef<SyncStatus | null>()
  // Damaged data says so on the page itself.
  const refresh = async () => void (status.value = await call('sync.status').catch(() => null))
  onScopeDispose(onEvent('synced', refresh))
  void refresh()
  return status
}

/** Shows what other PCs have sent: at once at the desk or at home, and otherwise once the game or lesson is left. */
export function followSyncs(router: Router): void {
  let isBehind = false
  async function catchUp() {
    const { name, meta } = router.currentRoute.value
    if (!isBehind || (name !== 'home' && meta.access !== 'teacher')) return
    isBehind = false
    await useSchool().load()
  }
  onEvent('synced', ({ hasNewRows }) => {
    isBehind ||= hasNewRows
    void catchUp()
  })
  router.afterEach(catchUp)
}
