export const lessonRoutes = {}

export type LessonOutputs = object
