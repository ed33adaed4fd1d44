import { readNameList } from '../../../core/roster/names'
import { t } from '../../locales'
import { useSchool } from './school'

/** Makes the sample class, and gives the route to its page. */
export async function createSampleClass() {
  const students = readNameList(t('sample.names')).names
  const { classId } = await useSchool().change('sample.create', { name: t('sample.className'), students })
  return { name: 'progress', params: { classId } }
}
