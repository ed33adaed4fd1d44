// Older iPads lack some of what the rules use, such as Object.groupBy.
import 'core-js/stable'
import { mount } from '../../ui/mount'
import { callThrough } from '../../bridge'
import { allowSound } from '../../ui/sounds'
import { wire } from './link'
import RoomApp from './RoomApp.vue'
import { router } from './router'

callThrough(wire)
window.addEventListener('touchend', allowSound, { once: true })
mount(RoomApp, router)
