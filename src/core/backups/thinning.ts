export const BACKUP_REASONS = [
  'daily',
  'manual',
  'before-upgrade',
  'before-merge',
  'before-join',
  'before-restore',
  'damaged',
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

export interface DatedBackup {
  /** Counts up in its folder. Unlike the day, it cannot be set back. */
  number: number
  day: string
  reason: BackupReason
}

const LATEST_KEPT = { daily: 3, 'before-upgrade': 5, 'before-merge': 5, 'before-join': 5 }

/** Counted among the periods that have a backup, so that neither a holiday nor a wrong clock thins any out. */
const PERIODS: [periodOf: (day: string) => string, kept: number][] = [
  [(day) => day, 7],
  [(day) => `${day.slice(0, 7)} ${Math.min(3, Math.floor((Number(day.slice(8)) - 1) / 7))}`, 6],
  [(day) => day.slice(0, 7), 12],
  [(day) => day.slice(0, 4), Infinity],
]

/** The backups that are no longer needed. One that was asked for, or holds replaced or damaged data, always is. */
export function thinnedOut<Backup extends DatedBackup>(backups: readonly Backup[]): Backup[] {
  const byReason = Map.groupBy(
    backups.toSorted((one, other) => other.number - one.number),
    ({ reason }) => reason as string,
  )
  const lastOfPeriods = PERIODS.flatMap(([periodOf, kept]) =>
    [...Map.groupBy(byReason.get('daily') ?? [], ({ day }) => periodOf(day)).values()]
      .slice(0, kept)
      .map(([latest]) => latest),
  )
  return Object.entries(LATEST_KEPT)
    .flatMap(([reason, kept]) => byReason.get(reason)?.slice(kept) ?? [])
    .filter((backup) => !lastOfPeriods.includes(backup))
}
