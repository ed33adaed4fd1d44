import type { routes } from '../../api/routes'
import { datesHandlers } from './dates'
import { deskHandlers } from './desk'
import { lessonHandlers } from './lesson'
import { lockHandlers } from './lock'
import { paperHandlers } from './paper'
import { playHandlers } from './play'
import { printHandlers } from './print'
import { safekeepingHandlers } from './safekeeping'
import { schoolHandlers } from './school'
import { stationHandlers } from './station'
import type { Handlers } from './handler'

export const handlers: Handlers<typeof routes> = {
  ...datesHandlers,
  ...deskHandlers,
  ...lessonHandlers,
  ...lockHandlers,
  ...paperHandlers,
  ...playHandlers,
  ...printHandlers,
  ...safekeepingHandlers,
  ...schoolHandlers,
  ...stationHandlers,
}
