import type { GameScreen } from './games'

export type JobName =
  | 'print'
  | 'import'
  | 'export'
  | 'backup'
  | 'restore'
  | 'merge'
  | 'move'
  | 'erase'
  | 'look'
  | 'join'
  | 'unjoin'
  | 'check'
  | 'mend'
  | 'sync'
  | 'reach'

/** Long work that a window is waiting for. */
export interface JobProgress {
  name: JobName
  /** From 0 to 1, or null while that is not known. */
  share: number | null
  canCancel: boolean
}

/** What the main process tells a page unasked. */
export interface Events {
  /** Null once the job has ended, in any way. */
  job: JobProgress | null
  /** The PIN has locked the teacher's pages. */
  locked: null
  /** Damage has been found in the data. Either it was all rebuilt, or the data is refused from now on. */
  dataChecked: 'mended' | 'damaged'
  /** How things stand with the school's server has changed, as after each exchange. */
  synced: { hasNewRows: boolean }
  /** The lesson, or the displays that show it, have changed. */
  lessonChanged: null
  /** The game that this caller has open was changed by another caller, or by the referee's timers. */
  gameChanged: GameScreen
  /** To a screen in the room: its scene has changed. */
  roomChanged: null
  /** The language of the desk or of a child has changed. */
  languagesChanged: null
  /** The window was asked to close while the room is open. Asking again closes it. */
  quitAsked: null
}
