export const paperRoutes = {}

export type PaperOutputs = object
