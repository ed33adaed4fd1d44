import type { ExportRequest } from '../../../api/lists'
import { call } from '../../bridge'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'

/** Asks where to save, writes the file, and says where it is. `name` is the class's, or the child's. */
export async function saveExport(request: ExportRequest, name: string): Promise<void> {
  const { path } = await call('exports.save', { request, fileName: t(`exports.${request.kind}.fileName`, { name }) })
  if (path) useNotices().tell(t('exports.saved', { path }))
}
