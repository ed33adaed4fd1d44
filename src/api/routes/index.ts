import type { z } from 'zod'
import { deskRoutes, type DeskOutputs } from './desk'
import { lessonRoutes, type LessonOutputs } from './lesson'
import { lockRoutes, type LockOutputs } from './lock'
import { paperRoutes, type PaperOutputs } from './paper'
import { playRoutes, type PlayOutputs } from './play'
import { printRoutes, type PrintOutputs } from './print'
import { safekeepingRoutes, type SafekeepingOutputs } from './safekeeping'
import { schoolRoutes, type SchoolOutputs } from './school'
import { stationRoutes, type StationOutputs } from './station'

export const routes = {
  ...deskRoutes,
  ...lessonRoutes,
  ...lockRoutes,
  ...paperRoutes,
  ...playRoutes,
  ...printRoutes,
  ...safekeepingRoutes,
  ...schoolRoutes,
  ...stationRoutes,
}

/** What each route answers with. The others answer with nothing. */
type Outputs = DeskOutputs &
  LessonOutputs &
  LockOutputs &
  PaperOutputs &
  PlayOutputs &
  PrintOutputs &
  SafekeepingOutputs &
  SchoolOutputs &
  StationOutputs

export type RouteName = keyof typeof routes
export type Input<Name extends RouteName> = z.output<(typeof routes)[Name]['input']>
export type Output<Name extends RouteName> = Name extends keyof Outputs ? Outputs[Name] : void
