// Lists what is missing or wrong in the named languages, or in all of them, with the notes for their translators.
import { faultsInEnglish, faultsInTranslation, isAbout, readNotes } from './faults'
import { messagesOf, translatedFolders } from './files'

const named = process.argv.slice(2)
const [english, notes] = [messagesOf('en'), readNotes()]
const faults = (named.length > 0 ? named : ['en-GB', ...translatedFolders()]).flatMap((language) =>
  language === 'en-GB' ? faultsInEnglish(english, notes) : faultsInTranslation(language, messagesOf(language), english),
)

const unsaidNotes = new Map(Object.entries(notes))
for (const [path, inFile] of Map.groupBy(faults, ({ path }) => path)) {
  console.log(path)
  for (const { key, fault } of inFile) {
    for (const [noted, note] of unsaidNotes)
      if (isAbout(noted, key) && unsaidNotes.delete(noted)) console.log(`  (Note on ${noted}: ${note})`)
    console.log(`  ${key} ${fault}`)
  }
}
console.log(`Faults: ${faults.length}`)
process.exitCode = faults.length > 0 ? 1 : 0
