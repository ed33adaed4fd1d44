import type { languageRoutes } from '../../../api/routes/languages'
import type { Context, Handlers } from '../handler'
import { roomOf } from '../room/hosting'
import { salvage } from '../salvage'
import { readLanguages, setLanguages } from './languages'
import { writeSettings } from './settings'

/** The projector's window and the room's screens change with the desk. */
function tellOthers({ server, caller }: Context): void {
  roomOf(server)?.tellScreens()
  for (const other of server.callers)
    if (other !== caller && other.kind === 'window') other.tell('languagesChanged', null)
}

export const languageHandlers: Handlers<typeof languageRoutes> = {
  'languages.list': (store, _input, { server }) => ({
    ...(salvage(() => readLanguages(store)) ?? { desk: null, students: {} }),
    pc: server.region.languages(),
  }),
  'languages.setForDesk'(store, change, context) {
    writeSettings(store, change)
    tellOthers(context)
  },
  'languages.setForChildren'(store, change, context) {
    setLanguages(store, change)
    tellOthers(context)
  },
}
