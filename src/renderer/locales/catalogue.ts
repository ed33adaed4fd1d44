import { sentences } from '../../api/problems/en'

const files = import.meta.glob<object>('./en/*.json', { eager: true, import: 'default' })

/** British English, which every page holds. No two of its files share a top-level key. */
export const baseMessages = Object.assign({ problems: sentences }, ...Object.values(files))
