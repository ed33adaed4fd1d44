import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { scratchFolder } from '../../support/files'

const CUPSD = '/usr/sbin/cupsd'
export const hasCups = () => [CUPSD, '/usr/sbin/lpadmin', '/usr/lib/cups/filter/pdftopdf'].every(existsSync)

const OPEN_TO_ITS_SOCKET = `
Browsing No
WebInterface No
DefaultAuthType None
<Policy default>
  <Limit All>
    Order deny,allow
  </Limit>
</Policy>
`

/** A two-sided PDF printer with A4 and Letter. It cannot make copies itself, so CUPS makes them. */
const DESCRIPTION = `*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "TRAY.PPD"
*Manufacturer: "Generic"
*Product: "(Tray)"
*ModelName: "Tray"
*ShortNickName: "Tray"
*NickName: "Tray"
*PSVersion: "(3010) 0"
*ColorDevice: True
*cupsManualCopies: True
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
${['PageSize', 'PageRegion']
  .map(
    (option) => `*OpenUI *${option}: PickOne
*Default${option}: Legal
*${option} A4: "<</PageSize[595 842]>>setpagedevice"
*${option} Letter: "<</PageSize[612 792]>>setpagedevice"
*${option} Legal: "<</PageSize[612 1008]>>setpagedevice"
*CloseUI: *${option}`,
  )
  .join('\n')}
*DefaultImageableArea: Legal
*ImageableArea A4: "12 12 583 830"
*ImageableArea Letter: "12 12 600 780"
*ImageableArea Legal: "12 12 600 996"
*DefaultPaperDimension: Legal
*PaperDimension A4: "595 842"
*PaperDimension Letter: "612 792"
*PaperDimension Legal: "612 1008"
*OpenUI *Duplex: PickOne
*DefaultDuplex: DuplexNoTumble
*Duplex None: "<</Duplex false>>setpagedevice"
*Duplex DuplexNoTumble: "<</Duplex true/Tumble false>>setpagedevice"
*Duplex DuplexTumble: "<</Duplex true/Tumble true>>setpagedevice"
*CloseUI: *Duplex
`

/** In place of the cable: it keeps each job's pages, and then its printer and options. */
const backendFor = (tray) => `#!/bin/sh
cat $6 > "${tray}/$1.pdf"
echo "$PRINTER $5" > "${tray}/$1.part" && mv "${tray}/$1.part" "${tray}/$1.txt"
`

/** A real CUPS in a throwaway folder, which listens only on a socket there. Its printers default to two-sided Legal. */
export async function startCups() {
  const folder = scratchFolder()
  const [socket, tray, programs] = ['cups.sock', 'tray', 'bin'].map((name) => folder.file(name))
  // Under root, CUPS runs its filters as another user.
  chmodSync(folder.path, 0o755)
  for (const name of ['tray', 'bin/backend', 'etc', 'spool', 'cache', 'state', 'temp'])
    mkdirSync(folder.file(name), { recursive: true })
  for (const name of ['filter', 'daemon']) symlinkSync(`/usr/lib/cups/${name}`, join(programs, name))
  writeFileSync(join(programs, 'backend', 'tray'), backendFor(tray), { mode: 0o700 })
  const places = { ServerRoot: 'etc', ServerBin: 'bin', RequestRoot: 'spool', CacheDir: 'cache', StateDir: 'state' }
  const files = { TempDir: 'temp', AccessLog: 'access', ErrorLog: 'errors', PageLog: 'pages', Printcap: 'printcap' }
  const paths = Object.entries({ ...places, ...files }).map(([key, name]) => `${key} ${folder.file(name)}\n`)
  const settings = folder.write('etc/cupsd.conf', `Listen ${socket}${OPEN_TO_ITS_SOCKET}`)
  const server = spawn(CUPSD, ['-f', '-c', settings, '-s', folder.write('etc/cups-files.conf', paths.join(''))], {
    stdio: 'ignore',
  })
  const exited = once(server, 'exit')
  await expect.poll(() => existsSync(socket) || server.exitCode !== null).toBe(true)
  expect(server.exitCode, 'cupsd has stopped').toBeNull()

  const admin = (program, ...args) => execFileSync(`/usr/sbin/${program}`, ['-h', socket, ...args], { stdio: 'pipe' })
  const jobFiles = () => readdirSync(tray).filter((name) => name.endsWith('.txt'))
  const taken = new Set<string>()
  return {
    socket,
    admin,
    addPrinter: (name) =>
      admin('lpadmin', '-p', name, '-E', '-v', 'tray:/', '-P', folder.write('tray.ppd', DESCRIPTION)),
    jobCount: () => jobFiles().length,
    /** Waits for a job to come out. */
    async nextJob() {
      await expect.poll(() => jobFiles().length, { timeout: 60_000 }).toBe(taken.size + 1)
      const name = jobFiles().find((one) => !taken.has(one))
      taken.add(name)
      const [printer, ...options] = readFileSync(join(tray, name), 'utf8').trim().split(' ')
      return { printer, options, path: join(tray, name.replace('.txt', '.pdf')) }
    },
    async stop() {
      server.kill()
      await exited
      folder.remove()
    },
  }
}
