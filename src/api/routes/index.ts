import type { z } from 'zod'
import { datesRoutes, type DatesOutputs } from './dates'
import { figureRoutes, type FigureOutputs } from './figures'
import { importExportRoutes, type ImportExportOutputs } from './import-export'
import { languageRoutes, type LanguageOutputs } from './languages'
import { lessonRoutes, type LessonOutputs } from './lesson'
import { lockRoutes, type LockOutputs } from './lock'
import { paperRoutes, type PaperOutputs } from './paper'
import { planningRoutes, type PlanningOutputs } from './planning'
import { playRoutes, type PlayOutputs } from './play'
import { printRoutes, type PrintOutputs } from './print'
import { probeRoutes, type ProbeOutputs } from './probes'
import { releasedRoutes, type ReleasedOutputs } from './released'
import { backupRoutes, type BackupOutputs } from './backups'
import { recordRoutes, type RecordOutputs } from './record'
import { roomRoutes, type RoomOutputs } from './room'
import { schoolRoutes, type SchoolOutputs } from './school'
import { seatRoutes, type SeatOutputs } from './seats'
import { sittingRoutes, type SittingOutputs } from './sittings'
import { stationRoutes, type StationOutputs } from './station'
import { syncRoutes, type SyncOutputs } from './sync'
import { tableRoutes, type TableOutputs } from './tables'

export const routes = {
  ...datesRoutes,
  ...figureRoutes,
  ...importExportRoutes,
  ...languageRoutes,
  ...lessonRoutes,
  ...lockRoutes,
  ...paperRoutes,
  ...planningRoutes,
  ...playRoutes,
  ...printRoutes,
  ...probeRoutes,
  ...releasedRoutes,
  ...backupRoutes,
  ...recordRoutes,
  ...roomRoutes,
  ...schoolRoutes,
  ...seatRoutes,
  ...sittingRoutes,
  ...stationRoutes,
  ...syncRoutes,
  ...tableRoutes,
}

/** What each route answers with. The others answer with nothing. */
type Outputs = DatesOutputs &
  FigureOutputs &
  ImportExportOutputs &
  LanguageOutputs &
  LessonOutputs &
  LockOutputs &
  PaperOutputs &
  PlanningOutputs &
  PlayOutputs &
  PrintOutputs &
  ProbeOutputs &
  ReleasedOutputs &
  BackupOutputs &
  RecordOutputs &
  RoomOutputs &
  SchoolOutputs &
  SeatOutputs &
  SittingOutputs &
  StationOutputs &
  SyncOutputs &
  TableOutputs

export type RouteName = keyof typeof routes
export type Input<Name extends RouteName> = z.output<(typeof routes)[Name]['input']>
export type Output<Name extends RouteName> = Name extends keyof Outputs ? Outputs[Name] : void

/** Calls cross as JSON, so this fails to compile if an output holds something that JSON would lose. */
export type OutputsAsJson = AsJson<Outputs>
type AsJson<Value extends Plain<Outputs>> = Value
type Plain<Value> = Value extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown> | Date | Uint8Array
  ? never
  : { [Key in keyof Value]: Plain<Value[Key]> }
