import type { Row } from '../../../../core/backups/fields'
import type { Table } from '../../database/schema'

/** A row as the server keeps it: JSON without the nulls, and a game with its moves. One row always gives one text. */
export function bodyOf(row: Row, moves?: Row[]): string {
  const withMoves = moves ? { ...row, moves: moves.map(({ number, move_json }) => [number, move_json]) } : row
  return JSON.stringify(withMoves, (_, value: unknown) => value ?? undefined)
}

export function parseBody({ columns }: Table, body: string): { row: Row; moves: Row[] } {
  const values = JSON.parse(body)
  const row: Row = {}
  for (const column of columns) row[column] = values[column] ?? null
  const moves: [number, string][] = values.moves ?? []
  return { row, moves: moves.map(([number, move_json]) => ({ game_id: String(row.id), number, move_json })) }
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g

/** The records with whose erasure the row goes. */
export function studentIdsOf({ name, columns, parents }: Table, row: Row): string[] {
  if (name === 'students') return [String(row.id)]
  if (name === 'games') return String(row.players_json).match(UUID) ?? []
  return columns.filter((column) => parents[column] === 'students' && row[column]).map((column) => String(row[column]))
}
