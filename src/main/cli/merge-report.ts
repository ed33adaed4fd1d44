import { Problem } from '../../api/problem'
import type { Change, ChangeKind, MergedCopy } from '../../api/backups'
import { bySetting } from '../../core/games'
import { daysBetween } from '../../core/learning/days'
import { localDay } from '../server/local-day'
import { counted } from './output'

const SENTENCES: Record<ChangeKind, (change: Change) => string> = {
  erased: ({ name, count }) => `${name} is erased, with ${counted(count, 'answer')}.`,
  erasedRecord: ({ name, other, count }) =>
    `The record of ${name} is erased, with ${counted(count, 'answer')}. ${other}, who was joined to it, stays.`,
  joined: ({ name, other }) => `${name} and ${other} are joined as one student.`,
  classesJoined: ({ name, other }) => `${name} and ${other} are joined as one class.`,
  parted: ({ name, other }) => `${name} and ${other} are two students again.`,
  classesParted: ({ name, other }) => `${name} and ${other} are two classes again.`,
  classRenamed: ({ name, other }) => `The class ${name} is now called ${other}.`,
  archived: ({ name }) => `${name} is archived.`,
  unarchived: ({ name }) => `${name} is no longer archived.`,
  deck: ({ name }) => `${name} has another deck.`,
  learning: ({ name }) => `${name} has other learning settings.`,
  weeks: ({ name }) => `${name} has other tables for some weeks.`,
  groups: ({ name }) => `${name} has other groups.`,
  renamed: ({ name, other }) => `${name} is now called ${other}.`,
  moved: ({ name, other }) => `${name} has moved to ${other}.`,
  removed: ({ name, other }) => `${name} is off the list of ${other}.`,
  listed: ({ name, other }) => `${name} is on the list of ${other}.`,
  picture: ({ name }) => `${name} has another picture.`,
  ownSet: ({ name }) => `${name} has a new set of their own.`,
  classDeck: ({ name }) => `${name} is back on the class's deck.`,
  speed: ({ name }) => `${name} has another limit for a quick answer.`,
  languages: ({ name }) => `${name} has other languages.`,
  comforts: ({ name }) => `${name} has other comfort settings.`,
  comment: ({ name }) => `${name} has another comment.`,
  struck: ({ name, count }) => `${name} has lost ${counted(count, 'answer')} to a correction.`,
  lessons: ({ count }) => `Changed ${counted(count, 'lesson')}.`,
  sheets: ({ count }) => `Changed ${counted(count, 'set of sheets', 'sets of sheets')}.`,
  ...bySetting((rules) => () => `Changed the options of ${rules.title}.`),
  stationOptions: () => 'Changed the options of the station.',
  paper: () => 'Changed the paper size.',
  schoolName: () => 'Changed the school’s name.',
  reportSections: () => 'Changed the extra sections of the progress report.',
}

export const changeSentence = (change: Change) => SENTENCES[change.kind](change)

function ageOf(day: string, today: string): string {
  const days = daysBetween(day, today)
  if (days < 0) return 'dated in the future'
  return days === 0 ? 'today' : `${counted(days, 'day')} old`
}

export function copySentence({ whose, timeMs, contents, problem }: MergedCopy, nowMs: number): string {
  if (problem) return `Left out ${whose}: ${new Problem(problem.code, problem.values).message}`
  const day = localDay(timeMs)
  const lastAnswer = contents?.lastDay ? `latest answer ${contents.lastDay}` : 'no answers'
  return `Merged ${whose}: made ${day} (${ageOf(day, localDay(nowMs))}), ${lastAnswer}.`
}
