import { launchFolder } from './launch-folder'
import { Store } from './storage/store'

let store: Store | undefined

/** The one store of this launch. */
export function launchStore(): Store {
  const { dataDir, home } = launchFolder()
  // Data that was moved is never made anew where it should be: if it is missing, so is its drive.
  return (store ??= new Store(dataDir, undefined, { mustExist: dataDir !== home }))
}
