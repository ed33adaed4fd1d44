import type { Group } from '../../../core/learning/groups'
import type { AdultGroup } from '../../../core/learning/rota'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { factText, listText, shortLabel } from '../../locales/format'

export const tablesText = (tables: readonly number[]) =>
  t('weeks.names', { tables: listText(tables.map(String)) }, tables.length)

export function namesText(studentIds: readonly string[], classmates: readonly Student[]): string {
  return listText(classmates.filter(({ id }) => studentIds.includes(id)).map((one) => shortLabel(one, classmates)))
}

/** The children who show the group's need. */
export const foundersOf = ({ studentIds, joinerIds }: AdultGroup) => studentIds.filter((id) => !joinerIds.includes(id))

function needWhyText({ need, facts }: Group, childCount: number): string {
  const values = { ...need, facts: listText(facts.map(factText)), fact: 'fact' in need ? factText(need.fact) : '' }
  return t(`tomorrow.why.${need.kind}`, values, childCount)
}

/** Where others have joined the group, it names the children of whom it is true. */
export function whyText(group: AdultGroup, classmates: readonly Student[]): string {
  const founders = foundersOf(group)
  const why = needWhyText(group, founders.length)
  return group.joinerIds.length > 0 ? t('rota.whyFor', { names: namesText(founders, classmates), why }) : why
}

export function joinersText({ joinerIds }: AdultGroup, classmates: readonly Student[]): string {
  return joinerIds.length > 0 ? t('rota.joiners', { names: namesText(joinerIds, classmates) }, joinerIds.length) : ''
}
