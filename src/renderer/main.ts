// First, so that the shared styles come before those of any component.
import { mount } from './ui/mount'
import './ui/progress/band-paint.css'
import './ui/progress/figures.css'
import App from './App.vue'
import { router } from './router'

mount(App, router)
