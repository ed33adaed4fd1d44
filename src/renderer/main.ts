import '@fontsource/andika/400.css'
import '@fontsource/andika/700.css'
import './ui/tokens.css'
import './ui/base.css'
import './ui/progress/band-paint.css'
import './ui/progress/figures.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { i18n, locales } from './locales'
import { router } from './router'
import { useNotices } from './ui/stores/notices'
import { noteKey } from './ui/double-press'

const app = createApp(App).use(createPinia()).use(locales).use(router)

// Whatever a screen does not handle itself is still told to the user, with its cause.
app.config.errorHandler = (error) => useNotices().reportFailure(error)
window.addEventListener('unhandledrejection', ({ reason }) => useNotices().reportFailure(reason))

window.addEventListener('keydown', noteKey, { capture: true })

document.documentElement.lang = i18n.global.locale.value
app.mount('#app')
