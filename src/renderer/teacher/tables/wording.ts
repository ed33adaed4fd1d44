import { computed } from 'vue'
import type { Tally } from '../../../core/learning/class-tables'
import { t } from '../../locales'
import { useDesk } from '../results/desk-context'

/** What holds a child back from the facts that they do not know. */
export function obstaclesOf({ needsWork, timedOut, slow, neverAsked }: Tally): string[] {
  return [
    ...(needsWork > 0 ? [t('byTables.needWork', needsWork)] : []),
    ...(timedOut > 0 ? [t('byTables.timedOut', timedOut)] : []),
    ...(slow > 0 ? [t('byTables.slow', slow)] : []),
    ...(neverAsked > 0 ? [t('byTables.notAsked', neverAsked)] : []),
  ]
}

const knownText = ({ known, outOf }: Tally) => t('byTables.known', { known, outOf })

export const tallyText = (tally: Tally) => [knownText(tally), ...obstaclesOf(tally)].join(t('common.listSeparator'))

/** Where the messages are that name a table, which read differently for dividing by its number. */
export function useTableWords() {
  const { isDividing } = useDesk()
  return computed(() => (isDividing.value ? 'division.byTables' : 'byTables'))
}
