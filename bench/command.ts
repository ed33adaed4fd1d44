import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { salvage } from '../src/main/server/salvage'

/** This file runs as a bundle in out/programs/NAME. */
const root = join(import.meta.dirname, '..', '..', '..')

export interface Finished {
  ms: number
  /** The most that the process held. This needs Linux. */
  peakMb: number
}

/** Runs one of the app's commands, from the start of its process to its end. */
export async function runCommand(dataDir: string, args: string[], env = {}): Promise<Finished> {
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const startMs = performance.now()
  const child = spawn(process.execPath, [...flags, root, ...args, '--data-dir', dataDir], {
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let [said, peakKb] = ['', 0]
  child.stderr.on('data', (text) => (said += text))
  const readPeak = () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1])
  const watch = setInterval(() => (peakKb = salvage(readPeak) || peakKb), 50)
  const [code] = await once(child, 'exit')
  clearInterval(watch)
  if (code !== 0) throw new Error(`${args[0]} failed: ${said}`)
  return { ms: performance.now() - startMs, peakMb: Math.round(peakKb / 1024) }
}

export const memoryText = (what: string, { peakMb }: Finished, baseline: string, { peakMb: baselineMb }: Finished) =>
  `${what}: at most ${peakMb} MB, ${(peakMb / baselineMb).toFixed(2)} × ${baseline} (${baselineMb} MB)`
