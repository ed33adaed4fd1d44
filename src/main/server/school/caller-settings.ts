import type { PlaySettings, Settings } from '../../../api/settings'
import { keptFor, type RoomScreen } from '../caller'
import type { Context } from '../handler'
import { readSettings, writeSettings } from './settings'

/** A screen in the room has its own sound and open game, for as long as it is there. The PC's outlast a restart. */
const ownSettingsOf = keptFor<RoomScreen, Partial<PlaySettings>>(() => ({
  muted: false,
  openGameId: null,
  openStation: null,
}))

export function settingsOf({ server, caller }: Context): Settings {
  const stored = readSettings(server.store, server.region.country())
  return caller.kind === 'room' ? { ...stored, ...ownSettingsOf(caller), classId: caller.classId } : stored
}

export function changePlaySettings({ server, caller }: Context, changes: Partial<PlaySettings>): void {
  if (caller.kind === 'room') Object.assign(ownSettingsOf(caller), changes)
  else writeSettings(server.store, changes)
}
