import { randomUUID } from 'node:crypto'
import type { ZodType } from 'zod'
import type { UnfinishedGame } from '../../../api/games'
import { Problem } from '../../../api/problem'
import { describeIssue } from '../../../api/values'
import { rulesOf, type GameName } from '../../../core/games'
import { ImpossibleMove, studentIdsOf, type Player } from '../../../core/games/players'
import { isOver, type GameMove, type GameState } from '../../../core/games/rules'
import { getClass } from '../school/classes'
import { runningLessonId } from '../lessons/answers'
import { recordClaims, recordEvidence } from '../record/evidence'
import { recordTeamEvidence } from '../lessons/teams'
import type { Store } from '../database/store'
import { getStudent, studentsOf } from '../school/students'

/** The whole of a game, with its hidden cards and its seed. */
export interface SavedGame {
  id: string
  classId: string
  activity: GameName
  state: GameState
  /** The state as it is stored. */
  stateJson: string
}

interface GameRow {
  id: string
  class_id: string
  activity: GameName
  players_json: string
  played_ms: number
}

const GAME_COLUMNS = 'id, class_id, activity, players_json, played_ms'

/** For input whose schema is known only once its game is. */
export function checked<Value>(schema: ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input)
  if (!result.success) throw new Problem('badRequest', { detail: describeIssue(result.error) })
  return result.data
}

/** Gives the new game's id. */
export function insertGame(store: Store, classId: string, activity: GameName, state: GameState): string {
  const id = randomUUID()
  store.transaction(() => {
    getClass(store, classId)
    const seated = studentIdsOf(state.players)
    const listed = studentsOf(store, classId).filter((student) => seated.includes(student.id))
    if (listed.length !== seated.length) throw new Problem('noSuchStudent')
    store.run(
      `INSERT INTO games (${GAME_COLUMNS}, move_number, is_over, first_state_json, state_json)
       VALUES (:id, :classId, :activity, :players, :now, :moveNumber, 0, :state, :state)`,
      {
        id,
        classId,
        activity,
        moveNumber: state.moveNumber,
        now: store.now(),
        players: JSON.stringify(state.players),
        state: JSON.stringify(state),
      },
    )
  })
  return id
}

/** Reading a state costs more than its move does, so one that is `known` and unchanged is not read again. */
export function loadGame(store: Store, id: string, known?: SavedGame): SavedGame {
  const row = store.get<Pick<GameRow, 'class_id' | 'activity'> & { state_json: string }>(
    'SELECT class_id, activity, state_json FROM games WHERE id = ?',
    id,
  )
  if (!row) throw new Problem('noSuchGame')
  const { class_id: classId, activity, state_json: stateJson } = row
  const state =
    stateJson === known?.stateJson ? known.state : rulesOf(activity).schemas.state.parse(JSON.parse(stateJson))
  return { id, classId, activity, state, stateJson }
}

/** Runs the rules, and stores the move with its state and evidence. Call this in the transaction that loaded the game. */
export function recordMove(
  store: Store,
  game: SavedGame,
  move: GameMove,
  whoSeesHelpFor = (studentId: string): readonly string[] => [studentId],
): SavedGame {
  const { id: gameId, classId, activity } = game
  const { game: state, claims = [], teams, responses, help: shown } = outcomeOf(game, move)
  const help = shown.flatMap((one) => whoSeesHelpFor(one.studentId).map((studentId) => ({ ...one, studentId })))
  const stateJson = JSON.stringify(state)
  store.run('INSERT INTO moves VALUES (?, ?, ?)', gameId, state.moveNumber, JSON.stringify(move))
  store.run(
    'UPDATE games SET move_number = ?, played_ms = ?, state_json = ? WHERE id = ?',
    state.moveNumber,
    store.now(),
    stateJson,
    gameId,
  )
  // On its own, since setting it at every move would write its index too.
  if (isOver(state)) store.run('UPDATE games SET is_over = 1 WHERE id = ?', gameId)
  const lessonId = runningLessonId(store, classId)
  recordEvidence(store, { classId, lessonId, gameId, sittingId: null, activity }, { responses, help })
  recordClaims(store, gameId, claims)
  recordTeamEvidence(store, { classId, gameId }, teams)
  return { ...game, state, stateJson }
}

function outcomeOf({ activity, state }: SavedGame, move: GameMove) {
  try {
    return rulesOf(activity).move(state, move)
  } catch (error) {
    throw error instanceof ImpossibleMove ? new Problem('badRequest', { detail: error.message }) : error
  }
}

export function isLatestMove(store: Store, { id, state }: SavedGame, number: number, move: GameMove): boolean {
  const sql = 'SELECT 1 FROM moves WHERE game_id = ? AND number = ? AND move_json = ?'
  return number === state.moveNumber && store.get(sql, id, number, JSON.stringify(move)) !== undefined
}

/** The latest first. A game across screens cannot be carried on at one. */
export function unfinishedGames(store: Store, classId: string): UnfinishedGame[] {
  const sql = `SELECT ${GAME_COLUMNS} FROM games WHERE class_id = ? AND is_over = 0
    AND state_json ->> 'isAcrossScreens' IS NULL ORDER BY played_ms DESC`
  return store.all<GameRow>(sql, classId).map((row) => asUnfinished(store, row))
}

export function findUnfinished(store: Store, gameId: string): UnfinishedGame | null {
  const row = store.get<GameRow>(`SELECT ${GAME_COLUMNS} FROM games WHERE id = ? AND is_over = 0`, gameId)
  return row ? asUnfinished(store, row) : null
}

function asUnfinished(store: Store, { id, class_id, activity, players_json, played_ms }: GameRow): UnfinishedGame {
  const players: Player[] = JSON.parse(players_json)
  return { id, classId: class_id, activity, players, students: studentsAmong(store, players), playedMs: played_ms }
}

export function studentsAmong(store: Store, players: readonly Player[]) {
  return studentIdsOf(players).map((studentId) => getStudent(store, studentId))
}
