import type { Settings } from '../../../api/settings'
import { bySetting, type GameSettings } from '../../../core/games'
import { LIST_ORDERS, type ListOrder, type Name } from '../../../core/roster/names'
import { nextOrder } from '../database/clock'
import { editRow, FIRST_ORDER } from '../database/edit-order'
import type { Store } from '../database/store'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'CL', 'CO', 'CR', 'GT', 'PA', 'PH', 'PR', 'SV', 'VE']
const DEFAULT_LIST_ORDER: ListOrder = 'given'

export function readSettings(store: Store, countryCode: string): Settings {
  const rows = store.all<{ name: string; value_json: string }>('SELECT name, value_json FROM settings')
  return {
    muted: false,
    classId: null,
    openGameId: null,
    ...(bySetting(({ defaultOptions }) => defaultOptions) as GameSettings),
    stationOptions: { activity: 'practice', minutes: 3, groupSize: 3 },
    listOrder: DEFAULT_LIST_ORDER,
    paper: LETTER_COUNTRIES.includes(countryCode) ? 'letter' : 'a4',
    printing: { printer: null, isTwoSided: false, copies: {} },
    schoolName: '',
    reportSections: [],
    ...Object.fromEntries(rows.map(({ name, value_json }) => [name, JSON.parse(value_json)])),
  }
}

/** Compares by given or by family name, as the teacher chose. */
export function listOrderOf(store: Store): (one: Name, other: Name) => number {
  const row = store.get<{ value_json: string }>(`SELECT value_json FROM settings WHERE name = 'listOrder'`)
  const order: ListOrder = row ? JSON.parse(row.value_json) : DEFAULT_LIST_ORDER
  return LIST_ORDERS[order]
}

export function writeSettings(store: Store, changes: Partial<Settings>): void {
  const row = 'INTO settings (name, value_json, edited_ms) VALUES (?, ?, ?)'
  store.transaction(() => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) continue
      if (name.endsWith('Options')) {
        // Options are stored together, and only those that she changes from their defaults are edits.
        const defaults = JSON.stringify(Reflect.get(readSettings(store, ''), name))
        store.run(`INSERT OR IGNORE ${row}`, name, defaults, FIRST_ORDER.typed)
        editRow(store, 'settings', { name }, { value_json: JSON.stringify(value) })
      } else store.run(`REPLACE ${row}`, name, JSON.stringify(value), nextOrder(store))
    }
  })
}
