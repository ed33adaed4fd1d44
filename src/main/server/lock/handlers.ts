import type { lockRoutes } from '../../../api/routes/lock'
import { deskLock } from './desk-lock'
import { firstScreenHandlers } from '../first-screen'
import type { Handlers } from '../handler'

export const lockHandlers: Handlers<typeof lockRoutes> = {
  'lock.status': (store) => deskLock.status(store),
  'lock.lock': firstScreenHandlers['lock.lock'],
  'lock.unlock': (store, proof) => deskLock.unlock(store, proof),
  'lock.setPin': (store, { proof, pin }) => ({ recoveryCode: deskLock.setPin(store, proof, pin) }),
  'lock.replaceRecoveryCode': (store, { proof }) => ({ recoveryCode: deskLock.replaceRecoveryCode(store, proof) }),
  'lock.goWithoutPin': (store, { proof }) => deskLock.goWithoutPin(store, proof),
}
