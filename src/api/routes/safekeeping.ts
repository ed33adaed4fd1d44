import { z } from 'zod'
import { id } from '../values'
import { nothing, route } from './route'

export const safekeepingRoutes = {
  'students.erase': route('teacher', z.object({ studentId: id })),
  'jobs.cancel': route('play', nothing),
}

export type SafekeepingOutputs = object
