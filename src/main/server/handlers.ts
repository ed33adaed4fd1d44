import type { routes } from '../../api/routes'
import { datesHandlers } from './dates/handlers'
import { deskHandlers } from './figures/handlers'
import { lessonHandlers } from './lessons/handlers'
import { lockHandlers } from './lock/handlers'
import { paperHandlers } from './paper/handlers'
import { playHandlers } from './play/handlers'
import { printHandlers } from './print/handlers'
import { releasedHandlers } from './released'
import { backupHandlers } from './backups/handlers'
import { schoolHandlers } from './school/handlers'
import { sittingHandlers } from './play/sitting-handlers'
import { stationHandlers } from './play/station-handlers'
import type { Handlers } from './handler'

export const handlers: Handlers<typeof routes> = {
  ...datesHandlers,
  ...deskHandlers,
  ...lessonHandlers,
  ...lockHandlers,
  ...paperHandlers,
  ...playHandlers,
  ...printHandlers,
  ...releasedHandlers,
  ...backupHandlers,
  ...schoolHandlers,
  ...sittingHandlers,
  ...stationHandlers,
}
