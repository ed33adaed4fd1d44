// The room's build puts `children/room/translations.ts` in the place of this module.
const files = import.meta.glob<object>(['./*/*.json', '../../api/problems/*/*.json', '!**/en/*'], { import: 'default' })

const folderOf = (path: string) => path.split('/').at(-2)

/** The names of the folders beside `en`. */
export const translated = [...new Set(Object.keys(files).map(folderOf))]

export async function readTranslation(language: string): Promise<object[]> {
  const own = Object.entries(files).filter(([path]) => folderOf(path) === language)
  return Promise.all(own.map(async ([path, read]) => (path.startsWith('./') ? read() : { problems: await read() })))
}
