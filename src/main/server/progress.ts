/**
 * Says how far the work is, from 0 to 1, and is cheap enough to call for every row. In a task it throws once the user
 * has cancelled, which rolls the open transaction back. So never call it after the commit.
 */
export type Report = (share: number | null) => void

/** Long work that a caller is watching. */
export interface Job {
  /** Its reason is the problem `cancelled`, which the page does not show as a failure. */
  signal: AbortSignal
  report: Report
}
