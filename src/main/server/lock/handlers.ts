import { Problem } from '../../../api/problem'
import type { lockRoutes } from '../../../api/routes/lock'
import { lockDesk } from '../access'
import type { Handlers } from '../handler'
import { readLink } from '../sync/local/link'
import { savedPlace } from '../sync/saved'

export const lockHandlers: Handlers<typeof lockRoutes> = {
  'lock.status': (store, _input, { caller }) => caller.lock.status(store),
  'lock.lock': (_store, _input, context) => lockDesk(context),
  'lock.unlock': (store, proof, { caller }) => caller.lock.unlock(store, proof),
  'lock.setPin': (store, { proof, pin }, { caller }) => ({ recoveryCode: caller.lock.setPin(store, proof, pin) }),
  'lock.replaceRecoveryCode': (store, { proof }, { caller }) => ({
    recoveryCode: caller.lock.replaceRecoveryCode(store, proof),
  }),
  'lock.goWithoutPin'(store, { proof }, { server, caller }) {
    if (readLink(store) && savedPlace(server.folder.home)) throw new Problem('pinKeptForSync')
    caller.lock.goWithoutPin(store, proof)
  },
}
