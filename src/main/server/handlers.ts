import type { routes } from '../../api/routes'
import { datesHandlers } from './dates/handlers'
import { figureHandlers } from './figures/handlers'
import { importExportHandlers } from './import-export/handlers'
import { languageHandlers } from './school/language-handlers'
import { lessonHandlers } from './lessons/handlers'
import { lockHandlers } from './lock/handlers'
import { paperHandlers } from './paper/handlers'
import { planningHandlers } from './planning/handlers'
import { playHandlers } from './play/handlers'
import { printHandlers } from './print/handlers'
import { probeHandlers } from './probes/handlers'
import { releasedHandlers } from './released'
import { backupHandlers } from './backups/handlers'
import { recordHandlers } from './record/handlers'
import { schoolHandlers } from './school/handlers'
import { roomHandlers } from './room/handlers'
import { seatHandlers } from './room/seat-handlers'
import { tableHandlers } from './room/table-handlers'
import { sittingHandlers } from './play/sitting-handlers'
import { stationHandlers } from './play/station-handlers'
import { syncHandlers } from './sync/handlers'
import type { Handlers } from './handler'

export const handlers: Handlers<typeof routes> = {
  ...datesHandlers,
  ...figureHandlers,
  ...importExportHandlers,
  ...languageHandlers,
  ...lessonHandlers,
  ...lockHandlers,
  ...paperHandlers,
  ...planningHandlers,
  ...playHandlers,
  ...printHandlers,
  ...probeHandlers,
  ...releasedHandlers,
  ...backupHandlers,
  ...recordHandlers,
  ...roomHandlers,
  ...schoolHandlers,
  ...seatHandlers,
  ...sittingHandlers,
  ...stationHandlers,
  ...syncHandlers,
  ...tableHandlers,
}
