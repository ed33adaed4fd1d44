import type { stationRoutes } from '../../api/routes/station'
import type { Handlers } from './handler'

export const stationHandlers: Handlers<typeof stationRoutes> = {}
