import type { RouteRecordRaw } from 'vue-router'

/** The pages that one part of the app adds. */
export interface Pages {
  /** Fill the window. */
  whole?: RouteRecordRaw[]
  /** Stand beside the desk's list of classes. */
  desk?: RouteRecordRaw[]
  /** Stand under a class's tabs, and take the prop `schoolClass`. Those that a tab lists are in `class-tabs.ts`. */
  ofClass?: RouteRecordRaw[]
}
