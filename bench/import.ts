// The time and memory that answers files of two sizes take to import. Each goes into an empty data folder.
import { mkdtempSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { BASIC_COLUMNS } from '../src/main/server/import-export/answers/columns'
import { importAnswers } from '../src/main/server/import-export/answers/import-answers'
import { Store } from '../src/main/server/database/store'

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

console.log(`${cpus().length} × ${cpus()[0]?.model}`)
// The smaller comes first, since the peak is that of the whole process.
for (const rowCount of [100_000, 1_000_000]) {
  const folder = mkdtempSync(join(tmpdir(), 'tablebrook-bench-'))
  const store = new Store(folder)
  try {
    const path = join(folder, 'answers.csv')
    await writeFile(path, linesOf(rowCount))
    const [startMs, startCpu] = [performance.now(), process.cpuUsage()]
    const { answers } = await importAnswers(store, path)
    const { user, system } = process.cpuUsage(startCpu)
    const figures = [
      `${((performance.now() - startMs) / 1000).toFixed(1)} s`,
      `${((user + system) / 1e6).toFixed(1)} s of processor time`,
      `peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
    ]
    console.log(`Importing ${answers.toLocaleString('en')} answers: ${figures.join(', ')}`)
  } finally {
    store.close()
    rmSync(folder, { recursive: true })
  }
}
