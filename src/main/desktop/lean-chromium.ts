import { app } from 'electron'

/** Keeps whatever the command line already gives the switch. */
function addToSwitch(name: string, value: string, separator: string): void {
  const values = [app.commandLine.getSwitchValue(name), value]
  app.commandLine.appendSwitch(name, values.filter(Boolean).join(separator))
}

/** Sets Chromium up for a PC with little memory. Must be called before the app is ready. */
export function keepChromiumLean(): void {
  // An app with no network and six tunes needs no process for either.
  addToSwitch('enable-features', 'NetworkServiceInProcess2', ',')
  addToSwitch('disable-features', 'AudioServiceOutOfProcess', ',')
  // Otherwise a game's garbage grows to 80 MB before it is collected.
  addToSwitch('js-flags', '--optimize-for-size', ' ')
}
