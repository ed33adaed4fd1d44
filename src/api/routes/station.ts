export const stationRoutes = {}

export type StationOutputs = object
