import { createApp } from 'vue'
import { call } from '../../bridge'
import { locales } from '../../locales'
import { useSchool } from '../../ui/stores/school'

let asking: Promise<boolean> | null = null

/** The dialog is an app of its own, so that it can stand before any page, even the first. */
async function askForPin(hasData: boolean): Promise<boolean> {
  const { default: UnlockDialog } = await import('./UnlockDialog.vue')
  const { promise: closed, resolve: onClose } = Promise.withResolvers<unknown>()
  const dialog = createApp(UnlockDialog, { onClose }).use(locales)
  dialog.mount(document.createElement('div'))
  await closed
  dialog.unmount()
  if ((await call('lock.status')).isLocked) return false
  // While the desk was locked, the class lists held only the children who can play.
  if (hasData) await useSchool().load()
  return true
}

/** Asks for the PIN if the desk is locked. False if it stays so. Callers that come together share one dialog. */
export async function unlockDesk({ hasData = true } = {}): Promise<boolean> {
  if (!(await call('lock.status')).isLocked) return true
  asking ??= askForPin(hasData).finally(() => (asking = null))
  return asking
}
