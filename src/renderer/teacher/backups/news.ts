import { Problem } from '../../../api/problem'
import { call } from '../../bridge'
import { useNotices } from '../../ui/stores/notices'

/** Says, once, what went wrong while no page was asking: a backup that failed, damage, or a screen that stopped. */
export async function showNews({ isAtDesk = false } = {}): Promise<void> {
  const news = (isAtDesk && (await call('data.news'))) || (await call('backups.news'))
  if (news) useNotices().reportFailure(new Problem(news.code, news.values))
}
