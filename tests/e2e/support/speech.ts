import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { scratchFolder } from '../../support/files'

const ENGINE = '/usr/lib/speech-dispatcher-modules/sd_espeak-ng'
export const hasSpeech = () => [ENGINE, '/usr/bin/speech-dispatcher'].every(existsSync)

/** Speech Dispatcher with eSpeak NG in a throwaway folder, on a socket there. Its sound goes nowhere. */
export async function startSpeech() {
  const folder = scratchFolder()
  const socket = folder.file('speech.sock')
  mkdirSync(folder.file('modules'))
  folder.write('modules/espeak-ng.conf', '')
  folder.write('speechd.conf', `AudioOutputMethod "alsa"\nAddModule "espeak-ng" "${ENGINE}" "espeak-ng.conf"\n`)
  const alsa = 'pcm.default { type null }'
  const places = ['-S', socket, '-P', folder.file('pid'), '-C', folder.path, '-L', folder.path]
  const server = spawn('speech-dispatcher', ['--run-single', '--timeout', '0', '--log-level', '5', ...places], {
    env: {
      PATH: process.env.PATH,
      HOME: folder.path,
      LANG: 'C.UTF-8',
      ALSA_CONFIG_PATH: folder.write('alsa.conf', alsa),
    },
    stdio: 'ignore',
  })
  const exited = once(server, 'exit')
  await expect.poll(() => existsSync(socket)).toBe(true)
  const log = () => readFileSync(folder.file('speech-dispatcher.log'), 'utf8')
  return {
    /** All that the app has asked it to say. */
    asked: () => [...log().matchAll(/Queueing message \|(.*)\| with/g)].map(([, text]) => text),
    lastLanguage: () => [...log().matchAll(/^language=(.*)/gm)].at(-1)?.[1],
    hasMadeSound: () => /Sending \d+ samples to audio/.test(log()),
    address: `unix_socket:${socket}`,
    async stop() {
      server.kill()
      await exited
      folder.remove()
    },
  }
}
