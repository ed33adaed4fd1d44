import { requireSound, requireWhole } from '../src/main/server/database/checked-copy'
import type { School } from './school'

function processorSeconds(work: () => void): string {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return `${((user + system) / 1e6).toFixed(2)} s`
}

export function measureChecks({ store }: School): string {
  const count = store.get<{ count: number }>('SELECT count(*) AS count FROM answers')?.count
  // This fills the system's cache.
  requireSound(store.db)
  const [quick, full] = [requireSound, requireWhole].map((check) => processorSeconds(() => check(store.db)))
  return `Checking ${count?.toLocaleString('en')} answers for damage: ${quick} of processor time, or ${full} in full`
}
