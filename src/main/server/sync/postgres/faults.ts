import { Problem, type ProblemCode } from '../../../../api/problem'
import type { Place } from '../../../../api/sync'
import { codeOf, messageOf } from '../../problems'

/** By PostgreSQL's SQLSTATE, or by the code of the system or of TLS. */
const CAUSES: [RegExp, ProblemCode][] = [
  [/^(ECONNREFUSED|57P03)$/, 'serverDown'],
  [/^(ENOTFOUND|EAI_)/, 'serverNotFound'],
  [/^57P0[12]$/, 'serverStopped'],
  [/^28P01$/, 'wrongServerPassword'],
  [/^28000$/, 'serverRefusesPc'],
  [/^3D000$/, 'noSuchDatabase'],
  [/^(42501|25006)$/, 'tooFewRights'],
  [/^(53300|55P03|57014|40001|40P01)$/, 'serverBusy'],
  [/^53100$/, 'serverFull'],
  [/^(42P01|42703|3F000|42P06|42P07)$/, 'serverTablesChanged'],
  [/^25P03$/, 'linkCut'],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, 'certificateOfAnother'],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, 'certificateOutOfDate'],
  [/CERT|^UNABLE_TO_VERIFY|^INVALID_(CA|PURPOSE)/, 'certificateNotTrusted'],
  [/^(?!EPIPE)[\dA-Z]{5}$|^ERR_(SSL|OSSL)/, 'serverFailed'],
]

/** Any failure of the client, as something that a user can be told. Its own message is never passed on. */
export function serverProblem(error: unknown, { host, port, user, database }: Place, wasConnected: boolean): Problem {
  if (error instanceof Problem) return error
  const code = codeOf(error)
  // The client gives this one no code.
  const hasNoTls = messageOf(error).includes('does not support SSL')
  const otherwise = hasNoTls ? 'serverHasNoTls' : wasConnected ? 'linkCut' : 'serverSilent'
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? otherwise
  return new Problem(cause, { host, port: String(port), user, database, code })
}
