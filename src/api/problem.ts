import { sentences } from './problems/en'

export type ProblemCode = keyof typeof sentences

/** A failure as it crosses between the processes, where an error would keep only its message. */
export interface ProblemData {
  code: ProblemCode
  /** A value is a name, a number or another message, such as a cause. It is never a sentence in English. */
  values: Record<string, string | number | ProblemData>
}

/** A message that goes into another as one of its values. */
export const phrase = (code: ProblemCode, values: ProblemData['values'] = {}): ProblemData => ({ code, values })

export function inEnglish(value: ProblemData | string | number): string {
  if (typeof value !== 'object') return String(value)
  return sentences[value.code].replace(/\{(\w+)\}/g, (_, name: string) => inEnglish(value.values[name] ?? ''))
}

/** A failure with a cause that a user can be told. Its message is English; the window translates it by its code. */
export class Problem extends Error {
  readonly data: ProblemData

  constructor(code: ProblemCode, values: ProblemData['values'] = {}, options?: ErrorOptions) {
    super(inEnglish({ code, values }), options)
    this.data = { code, values }
  }
}
