import type { Pages } from '../pages'

export const stationPages: Pages = {}
