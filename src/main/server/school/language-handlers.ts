import type { languageRoutes } from '../../../api/routes/languages'
import type { Context, Handlers } from '../handler'
import { roomOf } from '../room/hosting'
import { salvage } from '../salvage'
import { readLanguages, setLanguages } from './languages'
import { writeSettings } from './settings'

/** The projector's window and the room's screens change with the desk. */
function tellScreens({ server }: Context): void {
  roomOf(server)?.tellScreens()
  for (const caller of server.callers) if (caller.kind === 'window') caller.tell('languagesChanged', null)
}

export const languageHandlers: Handlers<typeof languageRoutes> = {
  'languages.list': (store, _input, { server }) => ({
    ...(salvage(() => readLanguages(store)) ?? { desk: null, students: {} }),
    pc: server.region.languages(),
  }),
  'languages.setForDesk'(store, change, context) {
    writeSettings(store, change)
    tellScreens(context)
  },
  'languages.setForChildren'(store, change, context) {
    setLanguages(store, change)
    tellScreens(context)
  },
}
