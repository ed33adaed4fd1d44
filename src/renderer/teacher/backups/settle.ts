import type { Join } from '../../../api/backups'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'

/** Carries out the teacher's word on which records are the same, and says so. */
export async function settle(join: Join): Promise<void> {
  await useSchool().change('matches.settle', join)
  const isAnyJoined = [...join.classes, ...join.students].some(({ isSame }) => isSame)
  useNotices().tell(t(isAnyJoined ? 'matches.joined' : 'matches.keptApart'))
}
