import { execFileSync } from 'node:child_process'

/** The text of each page in the order in which it was drawn, with single spaces. */
export function pagesOf(path) {
  const text = execFileSync('pdftotext', ['-raw', '-enc', 'UTF-8', path, '-'], { encoding: 'utf8', maxBuffer: 2 ** 26 })
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').normalize('NFKC'))
}

export function paperOf(path) {
  return /Page size:.*\((\w+)\)/.exec(execFileSync('pdfinfo', [path], { encoding: 'utf8' }))[1]
}
