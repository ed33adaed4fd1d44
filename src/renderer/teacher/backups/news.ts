import { Problem } from '../../../api/problem'
import { callAfterFirstPaint } from '../../first-paint'
import { useNotices } from '../../ui/stores/notices'

/** Says, once, what went wrong while no page was asking: a backup that failed, damage, or a screen that stopped. */
export async function showNews({ isAtDesk = false } = {}): Promise<void> {
  const news = (isAtDesk && (await callAfterFirstPaint('data.news'))) || (await callAfterFirstPaint('backups.news'))
  if (news) useNotices().reportFailure(new Problem(news.code, news.values))
}
