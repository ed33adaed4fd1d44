// The page's first code. What it asks for is fetched while the rest of the code is being run.
import { readSchool } from './ui/stores/read-school'

export const firstReading = readSchool()

for (const weight of ['normal', 'bold']) void document.fonts.load(`${weight} 1em Andika`, 'a')
