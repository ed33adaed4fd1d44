import type { Router } from 'vue-router'
import type { Pages } from '../pages'

export const lockPages: Pages = {}

export function guardPages(router: Router): void {
  router.beforeEach(() => true)
}
