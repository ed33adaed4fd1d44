import type { ImportedList } from '../../../api/lists'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'

export function tellImported({ added, changedClass }: ImportedList): void {
  const sentences = [
    (added > 0 || changedClass === 0) && t('lists.added', added),
    changedClass > 0 && t('lists.changedClass', changedClass),
  ]
  useNotices().tell(sentences.filter(Boolean).join(' '))
}
