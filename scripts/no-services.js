import { join } from 'node:path'

/**
 * An environment in which the app finds no printer and no voice on Linux, so that a test never uses this PC's own.
 * @param {string} folder an empty one
 */
export const noServicesIn = (folder) => ({
  CUPS_SERVER: join(folder, 'no-printer.sock'),
  SPEECHD_ADDRESS: `unix_socket:${join(folder, 'no-voice.sock')}`,
  // Or Speech Dispatcher's library would start a server at that address.
  SPEECHD_CMD: '/bin/false',
})
