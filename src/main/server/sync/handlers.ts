import { Problem } from '../../../api/problem'
import type { syncRoutes } from '../../../api/routes/sync'
import { isTeacher } from '../access'
import { removeWithJournal } from '../database/backup-files'
import type { Store } from '../database/store'
import type { Context, Handlers } from '../handler'
import { runJob } from '../jobs'
import { readPin } from '../lock/pin'
import type { Job } from '../progress'
import type { Server } from '../server'
import { scratchFolderOf } from './exchange'
import { readLink } from './local/link'
import { closeOutbox } from './local/outbox'
import { readAddress } from './postgres/address'
import { withConnection } from './postgres/connection'
import { forgetPc } from './postgres/pcs'
import { previewSync } from './preview'
import { forgetServer, saveAddress, savedAddress, savedPlace } from './saved'
import { atOnce, sideOf, syncingOf, syncQuietly, syncStatusOf, syncWith } from './syncing'

function asJob<Result>({ server, caller }: Context, name: 'sync' | 'reach', work: (job: Job) => Promise<Result>) {
  return runJob(caller, { name, canCancel: true }, (job) => atOnce(server, () => work(job)))
}

function requireAddress({ folder, vault }: Server): string {
  const address = savedAddress(folder.home, vault)
  if (!address) throw new Problem('notConnected')
  return address
}

function requirePin(store: Store): void {
  if (!readPin(store)?.pinHash) throw new Problem('syncNeedsPin')
}

export const syncHandlers: Handlers<typeof syncRoutes> = {
  'sync.status': (_store, _input, context) => (isTeacher(context) ? syncStatusOf(context.server) : null),
  'sync.dismissNews': (_store, _input, { server }) => {
    syncingOf(server).news = []
    server.tellThisPc('synced', { hasNewRows: false })
  },
  'sync.now': (_store, _input, context) => asJob(context, 'sync', (job) => syncQuietly(context.server, job)),

  'sync.preview': (_store, { address }, context) =>
    asJob(context, 'reach', (job) => previewSync(sideOf(context.server, job), readAddress(address), job)),

  'sync.connect'(store, { address, mayBeAnother }, context) {
    const { server } = context
    requirePin(store)
    const { place } = readAddress(address)
    return asJob(context, 'sync', async (job) => {
      const { folder, vault } = server
      const schoolNow = async () => (await sideOf(server).run('readStanding', undefined)).link?.schoolId
      const [save, schoolBefore] = [() => saveAddress(folder.home, vault, place, address), await schoolNow()]
      // A first sync can be long, and carries on by itself if it is cut off. A working address is not given up so soon.
      if (!schoolBefore) await save()
      try {
        const { received, sent } = await syncWith(server, address, { mayConnect: mayBeAnother ? 'any' : 'first', job })
        await save()
        return { received, sent }
      } catch (error) {
        const schoolId = await schoolNow()
        if (!schoolId) forgetServer(folder.home)
        else if (schoolId !== schoolBefore) await save()
        throw error
      }
    })
  },

  'sync.disconnect': (store, _input, { server }) =>
    atOnce(server, async () => {
      await store.mutex.whenFree()
      store.transaction(() => {
        closeOutbox(store)
        store.run('DELETE FROM local_sync')
      })
      forgetServer(server.folder.home)
      removeWithJournal(scratchFolderOf(store.dataDir))
      Object.assign(syncingOf(server), { trouble: null, news: [] })
      server.tellThisPc('synced', { hasNewRows: false })
    }),

  'sync.forgetPc': (_store, { pcId }, context) =>
    asJob(context, 'reach', async (job) => {
      const address = readAddress(requireAddress(context.server))
      await withConnection(address, (connection) => forgetPc(connection, pcId), { signal: job.signal })
      await syncQuietly(context.server, job)
    }),

  'command.hasServer': (store, _input, { server }) => Boolean(readLink(store) && savedPlace(server.folder.home)),
  'command.sync': (_store, { address, mayBeAnother }, context) =>
    asJob(context, 'sync', (job) => {
      const { server } = context
      const mayConnect = mayBeAnother ? 'any' : 'first'
      return syncWith(server, address ?? requireAddress(server), { mayConnect, job })
    }),
}
