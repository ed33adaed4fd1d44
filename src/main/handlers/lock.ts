import type { lockRoutes } from '../../api/routes/lock'
import type { Handlers } from './handler'

export const lockHandlers: Handlers<typeof lockRoutes> = {}
