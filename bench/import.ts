import { mkdirSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { median } from '../src/core/lists'
import { BASIC_COLUMNS } from '../src/main/server/import-export/answers/columns'
import { memoryText, runCommand } from './command'
import type { Comparison } from './measure'

const ROWS_PER_STUDENT = 100_000 / 35
const YEAR = { startMs: Date.parse('2025-09-01T08:00:00Z'), lengthMs: 300 * 86_400_000 }

/** Classes of 35 who answer by turns for a school year, and miss one question in seven. */
function* linesOf(rowCount: number): Generator<string> {
  const students = Math.round(rowCount / ROWS_PER_STUDENT)
  let text = `${BASIC_COLUMNS.join()}\n`
  for (let row = 0; row < rowCount; row++) {
    const [student, turn] = [row % students, Math.floor(row / students)]
    const [a, b] = [2 + ((turn + student) % 11), 2 + (Math.floor(turn / 11) % 11)]
    const isRight = turn % 7 !== 0
    const time = new Date(YEAR.startMs + (YEAR.lengthMs * row) / rowCount).toISOString()
    const child = `Class ${Math.floor(student / 35)},Child ${student},`
    text += `${child},${time},quiz,recall,${a}x${b},,${a * b + (isRight ? 0 : a)},${Number(isRight)},900,2100\n`
    if (row % 1000 === 0) {
      yield text
      text = ''
    }
  }
  yield text
}

async function importInto(folder: string, rowCount: number) {
  const path = join(folder, 'answers.csv')
  mkdirSync(folder, { recursive: true })
  try {
    await writeFile(path, linesOf(rowCount))
    return await runCommand(folder, ['import-answers', path])
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export async function compareImports(folder: string): Promise<(Comparison | string)[]> {
  const before = [await importInto(folder, 100_000), await importInto(folder, 100_000)]
  const large = await importInto(folder, 1_000_000)
  const all = [...before, await importInto(folder, 100_000)]
  const usual = { ms: median(all.map(({ ms }) => ms)), peakMb: median(all.map(({ peakMb }) => peakMb)) }
  const [what, baseline] = ['Importing a million answers', 'importing 100,000']
  return [{ what, ms: large.ms, baseline, baselineMs: usual.ms }, memoryText(what, large, baseline, usual)]
}
