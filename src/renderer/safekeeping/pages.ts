import type { Pages } from '../pages'

export const safekeepingPages: Pages = {}
