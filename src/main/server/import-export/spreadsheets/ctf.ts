import iconv from 'iconv-lite'
import { Problem } from '../../../../api/problem'
import type { Sheet } from '../../../../core/roster/list/list'
import { decodeText, isEncoding } from './encoding'
import { checkRowCount } from './limits'
import { visitXml } from './xml'

/** The header of each column, by its place in a pupil. A contact has a forename too, and nothing else is looked at. */
const COLUMNS = new Map([
  ['Forename', 'Forename'],
  ['Surname', 'Surname'],
  ['BasicDetails/PreferredForename', 'Preferred forename'],
  ['BasicDetails/PreferredSurname', 'Preferred surname'],
  ['BasicDetails/NCyearActual', 'Year'],
  ['UPN', 'UPN'],
])
const PLACES = [...COLUMNS.keys()]
const PUPIL = 'CTfile/CTFpupilData/Pupil'

/** England's Common Transfer File, as a table with a row for each pupil under a header. It names no classes. */
export function readCtf(bytes: Buffer, chosen?: string): Sheet {
  if (!/<(?:\w+:)?CTfile[\s>]/.test(bytes.toString('latin1', 0, 65_536).replaceAll('\0', '')))
    throw new Problem('fileIsMarkup')
  const [, stated = ''] = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200)) ?? []
  // Programs write "UTF-8" at the head of whatever they save, so that alone is checked against the bytes.
  const isStated = !chosen && !/^utf/i.test(stated) && isEncoding(stated)
  const { text, guessedEncoding } = isStated ? { text: iconv.decode(bytes, stated) } : decodeText(bytes, chosen)

  const rows = [[...COLUMNS.values()]]
  visitXml(text, {
    open(name, _attributes, path) {
      if (name === 'Pupil' && path.join('/') === PUPIL) checkRowCount(rows.push(PLACES.map(() => '')))
    },
    text(part, path) {
      const column = path.slice(0, 3).join('/') === PUPIL ? PLACES.indexOf(path.slice(3).join('/')) : -1
      const row = rows.at(-1)
      if (row && column >= 0) row[column] += part
    },
  })
  return { name: '', lines: rows.map((cells, index) => ({ row: index + 1, cells })), guessedEncoding }
}
