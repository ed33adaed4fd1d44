import type { paperRoutes } from '../../api/routes/paper'
import type { Handlers } from './handler'

export const paperHandlers: Handlers<typeof paperRoutes> = {}
