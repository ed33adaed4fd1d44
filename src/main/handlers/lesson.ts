import type { lessonRoutes } from '../../api/routes/lesson'
import type { Handlers } from './handler'

export const lessonHandlers: Handlers<typeof lessonRoutes> = {}
