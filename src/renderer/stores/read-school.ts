import { call } from '../call'

/** All that must be known before any screen is shown. */
export function readSchool() {
  return Promise.all([call('classes.list'), call('settings.get'), call('comfort.list')])
}
