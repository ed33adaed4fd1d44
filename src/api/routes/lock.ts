export const lockRoutes = {}

export type LockOutputs = object
