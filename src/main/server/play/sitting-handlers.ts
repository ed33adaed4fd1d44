import type { sittingRoutes } from '../../../api/routes/sittings'
import { resumeSitting, startSitting, stepSitting } from './sitting-referee'
import { welcomeOf } from './sittings'
import type { Handlers } from '../handler'

export const sittingHandlers: Handlers<typeof sittingRoutes> = {
  'sittings.welcome': welcomeOf,
  'sittings.start': startSitting,
  'sittings.step': stepSitting,
  'sittings.resume': resumeSitting,
}
