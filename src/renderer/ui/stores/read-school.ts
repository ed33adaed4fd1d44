import { call } from '../../bridge'

/** All that must be known before any screen is shown. */
export function readSchool() {
  return Promise.all([call('classes.list'), call('settings.get'), call('comfort.list')])
}
