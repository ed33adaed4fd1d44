import { z } from 'zod'
import type { Exchanged, SyncPreview, SyncStatus } from '../sync'
import { id } from '../values'
import { nothing, route } from './route'

const address = z.string().max(2000)

export const syncRoutes = {
  /** Nothing while the desk is locked. */
  'sync.status': route('play', nothing),
  'sync.dismissNews': route('teacher', nothing),
  /** A failure is in the status. */
  'sync.now': route('teacher', nothing),
  'sync.preview': route('teacher', z.object({ address })),
  'sync.connect': route('teacher', z.object({ address, mayBeAnother: z.boolean() })),
  'sync.disconnect': route('teacher', nothing),
  'sync.forgetPc': route('teacher', z.object({ pcId: id })),

  'command.hasServer': route('command', nothing),
  /** With no address, the one that was saved at the desk. */
  'command.sync': route('command', z.object({ address: address.nullable(), mayBeAnother: z.boolean() })),
}

export interface SyncOutputs {
  /** Null on a PC that works alone. */
  'sync.status': SyncStatus | null
  'sync.preview': SyncPreview
  'sync.connect': Pick<Exchanged, 'received' | 'sent'>
  'command.hasServer': boolean
  'command.sync': Exchanged
}
