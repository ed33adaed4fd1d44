import type { TaskRunner } from './background/task'
import type { DataFolder } from './backups/data-folder'
import type { Caller, Tell } from './caller'
import type { Store } from './database/store'
import { DeskLock } from './lock/desk-lock'
import { SparePin } from './lock/spare-pin'
import type { Vault } from './sync/saved'

export interface LaunchFolder extends DataFolder {
  /** The name of another PC whose window has this data, as on a share. */
  openOn: string | null
}

/** What a way in hands to the server. */
export interface Surroundings {
  store: Store
  folder: LaunchFolder
  runTask: TaskRunner
  vault: Vault
  /** The PC's country code, such as `GB`, and its language tag, such as `en-GB`. */
  region: { country: () => string; locale: () => string; languages: () => string[] }
}

/** One data folder, and the callers that are using it. `dispatch` runs their calls. */
export class Server {
  readonly store: Store
  readonly folder: LaunchFolder
  readonly runTask: TaskRunner
  readonly vault: Vault
  readonly region: Surroundings['region']
  readonly sparePin: SparePin
  private readonly connected = new Set<Caller>()
  private readonly cleanUps = new Map<Caller, Map<string, () => void>>()

  constructor({ store, folder, runTask, vault, region }: Surroundings) {
    this.store = store
    this.folder = folder
    this.runTask = runTask
    this.vault = vault
    this.region = region
    this.sparePin = new SparePin(() => folder.home)
  }

  get callers(): Caller[] {
    return [...this.connected]
  }

  /** From now on the caller hears events. */
  connect<Who extends Caller>(caller: Who): Who {
    this.connected.add(caller)
    return caller
  }

  disconnect(caller: Caller): void {
    this.connected.delete(caller)
    this.forgetPage(caller)
  }

  /** Lets every caller go, which stops whatever was running for their pages. */
  close(): void {
    for (const caller of this.connected) this.disconnect(caller)
  }

  /** For what lasts only as long as the caller's page. It replaces an earlier clean-up of the same name. */
  whenPageGoes(caller: Caller, name: string, cleanUp: () => void): void {
    this.cleanUps.set(caller, (this.cleanUps.get(caller) ?? new Map()).set(name, cleanUp))
  }

  /** The caller's page has been reloaded, or has crashed. */
  forgetPage(caller: Caller): void {
    for (const cleanUp of this.cleanUps.get(caller)?.values() ?? []) cleanUp()
    this.cleanUps.delete(caller)
  }

  /** It starts locked. */
  newLock(): DeskLock {
    return new DeskLock(undefined, this.sparePin)
  }

  /** For news of the data or the lesson, which the screens in the room do not get. */
  readonly tellThisPc: Tell = (event, value) => {
    for (const caller of this.connected) if (caller.kind !== 'room') caller.tell(event, value)
  }
}
