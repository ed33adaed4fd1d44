import type { WebContents } from 'electron'
import { CHANNEL } from '../../api/bridge'
import type { Events } from '../../api/events'

export function tell<Name extends keyof Events>(page: WebContents, event: Name, value: Events[Name]): void {
  if (!page.isDestroyed()) page.send(`${CHANNEL}:${event}`, value)
}
