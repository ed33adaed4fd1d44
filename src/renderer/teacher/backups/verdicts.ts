import type { Join, JoinToUndo } from '../../../api/backups'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'

/** Carries out the teacher's word on which records are the same, says so, and offers to undo it. */
export async function saveVerdicts(join: Join, onChange: () => void): Promise<void> {
  await useSchool().change('matches.settle', join)
  onChange()
  const joined = (['classes', 'students'] as const).flatMap((kind) =>
    join[kind].filter(({ isSame }) => isSame).map(({ ids }) => ({ kind, ids })),
  )
  if (joined.length > 0) useNotices().tell(t('matches.joined'), () => undoJoins(joined, onChange))
  else useNotices().tell(t('matches.keptApart'))
}

export async function undoJoins(joins: JoinToUndo[], onChange: () => void): Promise<void> {
  await useSchool().change('joins.undo', { joins })
  onChange()
  useNotices().tell(t('joins.undone'))
}
