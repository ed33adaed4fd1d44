/** On Windows, Electron starts its output with an empty line. */
export const withoutBlankLine = (stdout, platform = process.platform) =>
  platform === 'win32' ? stdout.replace(/^\r?\n/, '') : stdout
