import type { Input, Output, RouteName, routes } from '../../api/routes'
import type { Caller, CommandLine, OwnWindow, RoomScreen } from './caller'
import type { Store } from './database/store'
import type { Server } from './server'

export interface Context<Who extends Caller = Caller> {
  server: Server
  caller: Who
}

/** The callers that dispatch lets through to a route with each audience. */
interface CallerFor {
  guest: RoomScreen
  seated: Caller
  play: OwnWindow | CommandLine
  teacher: OwnWindow | CommandLine
  command: CommandLine
}

export type OwnContext = Context<CallerFor['play']>

/** One function for each of some routes. Its caller may call it, and its input has passed the route's schema. */
export type Handlers<Routes> = {
  [Name in keyof Routes & RouteName]: (
    store: Store,
    input: Input<Name>,
    context: Context<CallerFor[(typeof routes)[Name]['audience']]>,
  ) => Output<Name> | Promise<Output<Name>>
}
