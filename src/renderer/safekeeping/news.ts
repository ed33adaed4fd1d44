import { Problem } from '../../api/problem'
import { call } from '../call'
import { useNotices } from '../stores/notices'

/** Says, once, what went wrong while no page was asking: a backup that failed, or a screen that stopped. */
export async function showNews(): Promise<void> {
  const news = await call('backups.news')
  if (news) useNotices().reportFailure(new Problem(news.code, news.values))
}
