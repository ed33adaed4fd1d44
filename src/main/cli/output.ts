import { fstatSync, writeFileSync } from 'node:fs'
import { Problem } from '../../api/problem'
import { codeOf, fileProblem } from '../server/problems'
import { salvage } from '../server/salvage'

// A failed write reaches its own callback; without a listener it would also crash the process.
process.stdout.on('error', () => undefined)

function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())))
}

/** Resolves once the text is out, since `app.exit` would drop whatever is still buffered. */
export async function printResult(text: string): Promise<void> {
  try {
    // Node's stream takes a write of which only a part fitted on the disk for a whole one.
    if (salvage(() => fstatSync(process.stdout.fd).isFile())) writeFileSync(process.stdout.fd, text)
    else await write(process.stdout, text)
  } catch (error) {
    // The reader has gone, as with `| head`. That is no failure.
    throw codeOf(error) === 'EPIPE' ? new Problem('cancelled') : fileProblem('cannotWrite', 'The output', error)
  }
}

/** Prints those that apply, on one line. */
export function printSentences(...sentences: (string | false)[]): Promise<void> {
  return printResult(`${sentences.filter(Boolean).join(' ')}\n`)
}

export function printNotice(sentence: string): Promise<void> {
  return write(process.stderr, `${sentence}\n`)
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`
}

export function addedSentence({ answers, students, classes }: Record<'answers' | 'students' | 'classes', number>) {
  return `Added ${counted(answers, 'answer')}, ${counted(students, 'student')} and ${counted(classes, 'class', 'classes')}.`
}
