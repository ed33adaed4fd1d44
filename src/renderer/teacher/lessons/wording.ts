import type { Lesson } from '../../../api/lessons'
import { isGameName } from '../../../core/games'
import { t } from '../../locales'
import { clockText, dayText } from '../../locales/format'

export function whenText({ day, startedMs }: Lesson): string {
  return t('common.dateAndTime', { date: dayText(day), time: clockText(startedMs) })
}

/** Where the catalogue has the `name` and `note` of a way to spend the lesson. A game's are with its other words. */
export function wordsOfWay(way: string | null): string {
  return isGameName(way) ? `${way}.inTeams` : `lesson.ways.${way}`
}
