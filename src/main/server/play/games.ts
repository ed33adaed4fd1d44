import { randomUUID } from 'node:crypto'
import {
  gameState,
  type Activity,
  type GameToStart,
  type MoveToSave,
  type SavedGame,
  type UnfinishedGame,
} from '../../../api/games'
import { Problem } from '../../../api/problem'
import { makeDiceMove } from '../../../core/games/dice/moves'
import { makeMove } from '../../../core/games/pairs/moves'
import { studentIdsOf, type Player } from '../../../core/games/players'
import { getClass } from '../school/classes'
import { runningLessonId } from '../lessons/answers'
import { recordClaims, recordEvidence } from '../record/evidence'
import { recordTeamEvidence } from '../lessons/teams'
import type { Store } from '../database/store'
import { getStudent, studentsOf } from '../school/students'

interface GameRow {
  id: string
  class_id: string
  activity: Activity
  players_json: string
  move_number: number
  is_over: number
  played_ms: number
}

const GAME_COLUMNS = 'id, class_id, activity, players_json, move_number, is_over, played_ms'

export function startGame(store: Store, { classId, game: { activity, state } }: GameToStart): string {
  const id = randomUUID()
  store.transaction(() => {
    getClass(store, classId)
    const seated = studentIdsOf(state.players)
    const listed = studentsOf(store, classId).filter((student) => seated.includes(student.id))
    if (listed.length !== seated.length) throw new Problem('noSuchStudent')
    store.run(
      `INSERT INTO games (${GAME_COLUMNS}, first_state_json, state_json)
       VALUES (:id, :classId, :activity, :players, :moveNumber, 0, :now, :state, :state)`,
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

/** Commits a move with its answers. Sending the latest move again changes nothing, and any other stale move is refused. */
export function saveMove(store: Store, { gameId, game: { activity, state, move }, evidence }: MoveToSave): void {
  store.transaction(() => {
    const row = store.get<GameRow>(`SELECT ${GAME_COLUMNS} FROM games WHERE id = ?`, gameId)
    if (!row) throw new Problem('noSuchGame')
    const moveJson = JSON.stringify(move)
    const isResent =
      state.moveNumber === row.move_number &&
      store.get(
        'SELECT 1 FROM moves WHERE game_id = ? AND number = ? AND move_json = ?',
        gameId,
        row.move_number,
        moveJson,
      )
    if (isResent) return
    if (row.is_over || state.moveNumber !== row.move_number + 1) throw new Problem('staleMove')

    const seated = studentIdsOf(state.players)
    const { claims = [], teams = { responses: [], claims: [] } } = evidence
    const isSameTable = activity === row.activity && JSON.stringify(state.players) === row.players_json
    if (
      !isSameTable ||
      [...evidence.responses, ...evidence.help, ...claims].some(({ studentId }) => !seated.includes(studentId)) ||
      [...teams.responses, ...teams.claims].some(({ seat }) => state.players[seat]?.kind !== 'team')
    ) {
      throw new Problem('badRequest', { detail: 'the move names someone who is not at this table' })
    }

    store.run('INSERT INTO moves VALUES (?, ?, ?)', gameId, state.moveNumber, moveJson)
    store.run(
      'UPDATE games SET move_number = ?, played_ms = ?, state_json = ? WHERE id = ?',
      state.moveNumber,
      store.now(),
      JSON.stringify(state),
      gameId,
    )
    // On its own, since setting it at every move would write its index too.
    if (state.stage.name === 'over') store.run('UPDATE games SET is_over = 1 WHERE id = ?', gameId)
    const lessonId = runningLessonId(store, row.class_id)
    recordEvidence(store, { classId: row.class_id, lessonId, gameId, sittingId: null, activity }, evidence)
    recordClaims(store, gameId, claims)
    recordTeamEvidence(store, { classId: row.class_id, gameId }, teams)
  })
}

/** Ends a game that its players have left, with the scores as they stand. */
export function endGame(store: Store, gameId: string): void {
  const { game } = loadGame(store, gameId)
  if (game.state.stage.name === 'over') return
  const move = { type: 'end-early' } as const
  const ended =
    game.activity === 'pairs'
      ? { ...game, move, state: makeMove(game.state, move).game }
      : { ...game, move, state: makeDiceMove(game.state, move).game }
  saveMove(store, { gameId, game: ended, evidence: { responses: [], help: [] } })
}

export function loadGame(store: Store, gameId: string): SavedGame {
  const row = store.get<GameRow & { state_json: string }>('SELECT * FROM games WHERE id = ?', gameId)
  if (!row) throw new Problem('noSuchGame')
  const game = gameState.parse({ activity: row.activity, state: JSON.parse(row.state_json) })
  return { id: gameId, classId: row.class_id, game, students: studentsAmong(store, game.state.players) }
}

/** The latest first. */
export function unfinishedGames(store: Store, classId: string): UnfinishedGame[] {
  return store
    .all<GameRow>(
      `SELECT ${GAME_COLUMNS} FROM games WHERE class_id = ? AND is_over = 0 ORDER BY played_ms DESC`,
      classId,
    )
    .map(({ id, activity, players_json, played_ms }) => {
      const players: Player[] = JSON.parse(players_json)
      return { id, activity, players, students: studentsAmong(store, players), playedMs: played_ms }
    })
}

function studentsAmong(store: Store, players: Player[]) {
  return studentIdsOf(players).map((studentId) => getStudent(store, studentId))
}
