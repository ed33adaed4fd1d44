import type { Destination, Printer, PrintJob } from '../../api/printing'
import type { Job } from './progress'

export interface FileType {
  name: string
  extensions: string[]
}

export type PathQuestion = { title: string; defaultPath: string | undefined } & (
  { kind: 'folder' } | { kind: 'file'; types: FileType[] }
)

/** What a hidden window is laying out. */
export interface Printout {
  job: PrintJob
  report: (share: number) => void
  finishLayout: (failure: string | null) => void
}

export interface Projector {
  /** Shows a lesson on the second display, now or as soon as one is plugged in. Null takes it down. */
  show(wanted: { lessonId: string; isOnStage: boolean } | null): void
  leaveStage(): void
  swapDisplays(): void
  giveKeysTo(which: 'projector' | 'panel'): void
  lessonId(): string | null
  hasSecondDisplay(): boolean
}

/** All that the server needs of the desktop, for one window. A dialog that is cancelled gives null or false. */
export interface Desktop {
  /** The name gets the type's first extension. */
  askWhereToSave(name: string, type: FileType): Promise<string | null>
  askWhatToOpen(type: FileType): Promise<string | null>
  choosePath(question: PathQuestion): Promise<string | null>
  showInFolder(path: string): void
  writePdf(job: PrintJob, path: string, progress: Job): Promise<void>
  listPrinters(): Promise<Printer[]>
  /** With no destination, the system's dialog opens. `watch` covers laying the pages out, which can be cancelled. */
  sendToPrinter(
    job: PrintJob,
    destination: Destination | null,
    watch: (layOut: (progress: Job) => Promise<void>) => Promise<void>,
  ): Promise<boolean>
  projector: Projector
  /** Set in a hidden window that works for a print job, which the teacher has already asked for. */
  printout: Printout | null
}
