import { Problem } from '../../api/problem'
import { callAfterFirstPaint } from '../first-paint'
import { useNotices } from '../stores/notices'

/** Says, once, what went wrong while no page was asking: a backup that failed, or a screen that stopped. */
export async function showNews(): Promise<void> {
  const news = await callAfterFirstPaint('backups.news')
  if (news) useNotices().reportFailure(new Problem(news.code, news.values))
}
