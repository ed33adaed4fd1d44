import { codeOf } from '../problems'

// A failed write reaches its own callback; without a listener it would also crash the process.
process.stdout.on('error', () => undefined)

/** The reader has gone, as with `| head`. That is no failure. */
export function isClosedPipe(error: unknown): boolean {
  return codeOf(error) === 'EPIPE'
}

function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())))
}

/** Resolves once the text is out, since `app.exit` would drop whatever is still buffered. */
export function printResult(text: string): Promise<void> {
  return write(process.stdout, text)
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
