import type { OtherPc } from '../../../../api/sync'
import type { Connection } from './connection'

export interface Pc {
  id: string
  name: string
}

/** A PC that is wiped comes back under a new id, so an id that fell silent before its namesake began is left out. */
const OTHERS = `
  SELECT id, name, extract(epoch FROM now() - heard_at)::float * 1000 AS "ageMs" FROM tablebrook.pcs AS one
  WHERE id != $1
    AND NOT EXISTS (SELECT FROM tablebrook.pcs WHERE name = one.name AND id != one.id AND first_heard_at > one.heard_at)
  ORDER BY name, id`

/** Notes that this PC is in step, and gives the others. The server's clock says how long ago each was. */
export async function reportIn({ query }: Connection, pc: Pc, nowMs: number): Promise<OtherPc[]> {
  const others = await query<Pc & { ageMs: number }>(
    `WITH heard AS (
       INSERT INTO tablebrook.pcs (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = $2, heard_at = now()
     ) ${OTHERS}`,
    pc.id,
    pc.name,
  )
  return others.map(({ id, name, ageMs }) => ({ id, name, heardMs: Math.round(nowMs - ageMs) }))
}

/** Takes a PC off the list, until it next syncs. Its work stays. */
export async function forgetPc({ query }: Connection, pcId: string): Promise<void> {
  await query(
    `DELETE FROM tablebrook.pcs USING tablebrook.pcs AS gone
     WHERE gone.id = $1 AND pcs.name = gone.name AND pcs.heard_at <= gone.heard_at`,
    pcId,
  )
}
