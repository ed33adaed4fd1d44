import { z } from 'zod'
import { MAX_PLAYERS } from '../../core/games/players'
import { CALL_OUTCOMES, type Waiting } from '../../core/station/queue'
import { stationOptions, type NextCall } from '../station'
import { id } from '../values'
import { enrolment, inClass, route } from './route'

const group = z.array(id).max(MAX_PLAYERS)
const occasionIds = z.array(id).max(100)

export const stationRoutes = {
  'station.queue': route('teacher', inClass),
  'station.next': route('play', inClass.extend({ options: stationOptions, keep: group })),
  'station.noteCall': route('play', inClass.extend({ studentIds: group, outcome: z.enum(CALL_OUTCOMES) })),
  'station.endGame': route('play', z.object({ gameId: id })),
  'station.rowsSoFar': route('play', z.object({ studentIds: group, occasionIds })),
  'station.disown': route(
    'play',
    enrolment.extend({ occasionIds, withTyping: z.boolean(), sparedIds: z.array(id).max(5000).optional() }),
  ),
}

export interface StationOutputs {
  'station.queue': Waiting[]
  'station.next': NextCall
  'station.rowsSoFar': string[]
}
