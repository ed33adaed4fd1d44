import { browsersWithout, compatData } from '../../../scripts/room-page/oldest-browsers'
import type { Screen } from './room'

function remove(paths: string[][]) {
  for (const [owner, member] of paths) {
    if (!member) Reflect.deleteProperty(window, owner)
    else if (member.endsWith('_static')) Reflect.deleteProperty(Object(window[owner]), member.replace('_static', ''))
    else for (const holder of [window[owner], window[owner]?.prototype]) Reflect.deleteProperty(Object(holder), member)
  }
}

/** Takes from Chromium each global and member that MDN says Safari 15.0 lacks. Its CSS and syntax stay as they are. */
export async function ageToSafari15({ page }: Screen) {
  const { api, javascript } = compatData()
  const isLacking = (feature) => browsersWithout(feature).includes('safari_ios 15')
  const paths = Object.entries({ ...api, ...javascript.builtins, window: api.Window }).flatMap(([owner, feature]) =>
    isLacking(feature)
      ? [[owner]]
      : Object.entries(feature).flatMap(([name, one]) => (isLacking(one) ? [[owner, name]] : [])),
  )
  await page.addInitScript(remove, paths)
}
