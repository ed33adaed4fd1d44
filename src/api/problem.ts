import { sentences } from './problems/en'

export type ProblemCode = keyof typeof sentences

/** A failure as it crosses between the processes, where an error would keep only its message. */
export interface ProblemData {
  code: ProblemCode
  values: Record<string, string | number>
}

/** A failure with a cause that a user can be told. Its message is English; the window translates it by its code. */
export class Problem extends Error {
  readonly data: ProblemData

  constructor(code: ProblemCode, values: ProblemData['values'] = {}, options?: ErrorOptions) {
    super(
      sentences[code].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])),
      options,
    )
    this.data = { code, values }
  }
}
