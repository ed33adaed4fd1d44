import { z } from 'zod'
import { isPin } from '../../core/pin/pin'
import { nothing, route } from './route'

const typed = z.string().max(100)
const proof = z.union([z.object({ pin: typed }), z.object({ recoveryCode: typed })])
export type Proof = z.output<typeof proof>

/** A change asks for proof even on an open desk, which the teacher may have walked away from. */
export const lockRoutes = {
  'lock.status': route('play', nothing),
  'lock.lock': route('play', nothing),
  'lock.unlock': route('play', proof),
  'lock.setPin': route('teacher', z.object({ proof: proof.nullable(), pin: typed.refine(isPin) })),
  'lock.replaceRecoveryCode': route('teacher', z.object({ proof })),
  'lock.goWithoutPin': route('teacher', z.object({ proof: proof.nullable() })),
}

export interface LockStatus {
  hasPin: boolean
  isLocked: boolean
  /** She has neither set a PIN nor turned one down. */
  shouldOffer: boolean
  /** Until a PIN may be tried again. */
  waitMs: number
}

/** A recovery code is given once, and only its hash is kept. */
export interface LockOutputs {
  'lock.status': LockStatus
  'lock.setPin': { recoveryCode: string | null }
  'lock.replaceRecoveryCode': { recoveryCode: string }
}
