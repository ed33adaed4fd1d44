import type { WebContents } from 'electron'
import type { Input, Output, RouteName } from '../../api/routes'
import type { Store } from './database/store'

/** One function for each of some routes. Its input has passed the route's schema. */
export type Handlers<Routes> = {
  [Name in keyof Routes & RouteName]: (
    store: Store,
    input: Input<Name>,
    sender: WebContents,
  ) => Output<Name> | Promise<Output<Name>>
}
