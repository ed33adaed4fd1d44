import { existsSync, readdirSync, readFileSync } from 'node:fs'

const WORDS = 'src/renderer/locales'
const PROBLEMS = 'src/api/problems'

export interface Tree {
  [name: string]: string | Tree
}

export interface Message {
  key: string
  text: string
  path: string
}

/** The languages beside British English, whose folders are named `en`. */
export function translatedFolders(): string[] {
  const folders = readdirSync(WORDS, { withFileTypes: true }).filter((entry) => entry.isDirectory())
  return folders.map(({ name }) => name).filter((name) => name !== 'en')
}

function readTree(path: string): Tree {
  try {
    return JSON.parse(readFileSync(path, 'utf8'))
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${cause}`, { cause })
  }
}

export function filesOf(folder: string): { path: string; tree: Tree }[] {
  return [WORDS, PROBLEMS].flatMap((root) => {
    const names = existsSync(`${root}/${folder}`) ? readdirSync(`${root}/${folder}`) : []
    const paths = names.filter((name) => name.endsWith('.json')).map((name) => `${root}/${folder}/${name}`)
    return paths.map((path) => ({ path, tree: root === PROBLEMS ? { problems: readTree(path) } : readTree(path) }))
  })
}

export function leavesOf(tree: Tree, start = ''): { key: string; text: string }[] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? { key: start + name, text: value } : leavesOf(value, `${start}${name}.`),
  )
}

export function messagesOf(folder: string): Message[] {
  return filesOf(folder).flatMap(({ path, tree }) => leavesOf(tree).map((leaf) => ({ ...leaf, path })))
}
