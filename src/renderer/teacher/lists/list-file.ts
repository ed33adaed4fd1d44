import { ENCODINGS, type Encoding } from '../../../api/lists'
import { Problem } from '../../../api/problem'
import { MOST_MEGABYTES, type Sheet } from '../../../core/roster/list/list'
import { call } from '../../bridge'

export interface ListFile {
  name: string
  base64: string
  sheets: Sheet[]
  /** Only for text that does not say which encoding it is in. It has no sheets until one fits. */
  encoding?: { taken: Encoding | undefined; fits: boolean }
}

/** Reads one byte past the limit, so that the main process refuses a huge file without being sent it. */
export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file.slice(0, MOST_MEGABYTES * 2 ** 20 + 1))
  })
}

export const encodingNamed = (name: string | undefined) => ENCODINGS.find((one) => one === name)

export function needsOtherEncoding(error: unknown): boolean {
  return error instanceof Problem && ['unknownAlphabet', 'wrongEncoding'].includes(error.data.code)
}

export async function decodeFile(name: string, base64: string, chosen?: Encoding): Promise<ListFile> {
  try {
    const sheets = await call('lists.decodeFile', { base64, encoding: chosen })
    const taken = chosen ?? encodingNamed(sheets[0]?.guessedEncoding)
    return { name, base64, sheets, encoding: taken && { taken, fits: true } }
  } catch (error) {
    if (!needsOtherEncoding(error)) throw error
    return { name, base64, sheets: [], encoding: { taken: chosen, fits: false } }
  }
}
