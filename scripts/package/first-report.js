import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const ANSWERS = `class,given,family,time,activity,kind,fact,shown,answer,correct,first_key_ms,total_ms
Otters,Amara,Okafor,2026-03-10T09:00:00Z,quiz,recall,7x8,,54,0,900,1500
Otters,Ben,Li,2026-03-10T09:01:00Z,quiz,recall,6x7,,42,1,800,1400
`

/**
 * Imports two children's answers, and prints their report into `otters.pdf`. It goes by the files alone, since the
 * portable program passes no output on.
 * @param {(...args: string[]) => unknown} tablebrook runs a command in the folder, and throws if it fails
 * @param {string} folder
 */
export function printFirstReport(tablebrook, folder) {
  writeFileSync(join(folder, 'answers.csv'), ANSWERS)
  tablebrook('import-answers', 'answers.csv')
  tablebrook('export-answers', '--out', 'exported.csv')
  assert.match(readFileSync(join(folder, 'exported.csv'), 'utf8'), /Amara.*\n.*Ben/)
  tablebrook('report', '--class', 'Otters', '--out', 'otters.pdf')
  assert.equal(readFileSync(join(folder, 'otters.pdf'), 'latin1').match(/\/Type \/Page\b/g)?.length, 2)
}
