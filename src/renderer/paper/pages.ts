import type { Pages } from '../pages'

export const paperPages: Pages = {}
