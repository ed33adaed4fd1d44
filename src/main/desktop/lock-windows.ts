import { webContents } from 'electron'
import { deskLock } from '../server/lock/desk-lock'
import { tell } from './events'

export function lockWindows(): void {
  if (!deskLock.lock()) return
  for (const page of webContents.getAllWebContents()) tell(page, 'locked', null)
}
