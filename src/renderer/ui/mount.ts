import '@fontsource/andika/400.css'
import '@fontsource/andika/700.css'
import './tokens.css'
import './base.css'
import { createPinia } from 'pinia'
import { createApp, type Component } from 'vue'
import type { Router } from 'vue-router'
import { locales } from '../locales'
import { noteKey } from './double-press'
import { useLanguages } from './stores/languages'
import { useNotices } from './stores/notices'

/** Starts a page: the app's own, or that of a browser in the room. */
export function mount(root: Component, router: Router): void {
  const app = createApp(root).use(createPinia()).use(locales).use(router)

  // Whatever a screen does not handle itself is still told to the user, with its cause.
  app.config.errorHandler = (error) => useNotices().reportFailure(error)
  window.addEventListener('unhandledrejection', ({ reason }) => useNotices().reportFailure(reason))

  window.addEventListener('keydown', noteKey, { capture: true })

  useLanguages().followOnScreen()
  app.mount('#app')
}
