import { spawn } from 'node:child_process'
import { once } from 'node:events'

export async function newDisplay() {
  // Xvfb picks a free number, and prints it when it is ready. Without -noreset it restarts whenever the app is killed.
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1920x1200x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = await once(server.stdout, 'data')
  return { name: `:${String(number).trim()}`, stop: () => server.kill() }
}

/** On Linux, gives this worker a display of its own, so that no other window takes its keyboard. Returns how to stop it. */
export async function startDisplay() {
  if (process.platform !== 'linux') return () => undefined
  const { name, stop } = await newDisplay()
  Object.assign(process.env, { DISPLAY: name, XDG_SESSION_TYPE: 'x11' })
  delete process.env.WAYLAND_DISPLAY
  return stop
}
