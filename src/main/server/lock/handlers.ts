import type { lockRoutes } from '../../../api/routes/lock'
import { lockDesk } from '../access'
import type { Handlers } from '../handler'

export const lockHandlers: Handlers<typeof lockRoutes> = {
  'lock.status': (store, _input, { caller }) => caller.lock.status(store),
  'lock.lock': (_store, _input, context) => lockDesk(context),
  'lock.unlock': (store, proof, { caller }) => caller.lock.unlock(store, proof),
  'lock.setPin': (store, { proof, pin }, { caller }) => ({ recoveryCode: caller.lock.setPin(store, proof, pin) }),
  'lock.replaceRecoveryCode': (store, { proof }, { caller }) => ({
    recoveryCode: caller.lock.replaceRecoveryCode(store, proof),
  }),
  'lock.goWithoutPin': (store, { proof }, { caller }) => caller.lock.goWithoutPin(store, proof),
}
