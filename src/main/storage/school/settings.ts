import type { Settings } from '../../../api/settings'
import type { Store } from '../store'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'CL', 'CO', 'CR', 'GT', 'PA', 'PH', 'PR', 'SV', 'VE']

export function readSettings(store: Store, countryCode: string): Settings {
  const rows = store.all<{ name: string; value_json: string }>('SELECT name, value_json FROM settings')
  return {
    muted: false,
    classId: null,
    openGameId: null,
    pairsOptions: { checker: true, keepEveryoneIn: false },
    diceOptions: { mode: 'race', multiply: false, trackLength: 7, inTurn: false, callSeconds: 10 },
    stationOptions: { activity: 'practice', minutes: 3, groupSize: 3 },
    paper: LETTER_COUNTRIES.includes(countryCode) ? 'letter' : 'a4',
    ...Object.fromEntries(rows.map(({ name, value_json }) => [name, JSON.parse(value_json)])),
  }
}

export function writeSettings(store: Store, changes: Partial<Settings>): void {
  store.transaction(() => {
    for (const [name, value] of Object.entries(changes)) {
      if (value !== undefined)
        store.run('REPLACE INTO settings VALUES (?, ?, ?)', name, JSON.stringify(value), store.now())
    }
  })
}
