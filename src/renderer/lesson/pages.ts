import type { Pages } from '../pages'

export const lessonPages: Pages = {}
