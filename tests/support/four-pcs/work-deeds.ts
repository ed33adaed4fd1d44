import { keyOf } from '../../../src/core/facts/fact'
import { makeMove } from '../../../src/core/games/pairs/moves'
import { localDay } from '../../../src/main/server/local-day'
import { boardQuestions, confirmMarks, draftMarks } from '../../../src/main/server/lessons/boards'
import { startLesson } from '../../../src/main/server/lessons/lessons'
import { changeLesson, runCommand, stateOf } from '../../../src/main/server/lessons/stage'
import { correct, undoCorrection } from '../../../src/main/server/record/corrections'
import { markSheet, unmarkSheet } from '../../../src/main/server/paper/marks'
import { getSet } from '../../../src/main/server/paper/sets'
import { insertGame, loadGame, recordMove } from '../../../src/main/server/play/games'
import { saveStep } from '../../../src/main/server/play/sittings'
import { gameAt, someMove } from '../games'
import { stepOf } from '../steps'
import { makeSheets } from '../figures'

const textOf = ({ fact, outcome }) => `${keyOf(fact)} ${outcome}`

/** Answers that are given on the spot, and never marked again. */
function gave({ world, pc, say }, activity, occasionId, responses) {
  for (const response of responses) {
    const [workId, answers] = [`answer ${world.diary.length}`, [textOf(response)]]
    say('mark', { workId, childId: response.studentId, activity, occasionId, answers, when: world.when(pc) })
  }
}

/** The latest things of a kind that this PC knows of, so that several PCs often turn to the same. */
function lately({ pc, meant }, activity) {
  const made = [...pc.known].filter((word) => word.type === 'make' && word.activity === activity)
  return made.filter(({ childIds }) => !childIds.some((id) => meant.erased.has(id))).slice(-2)
}

/** The paper or board that she has in hand for a child: the one that they have, or else one not yet given to another. */
function inHand(meant, slotId, childId, number = 1) {
  const standing = meant.standing.find((work) => work.slotId === slotId && work.childId === childId)
  const workId = standing?.id ?? `${slotId} ${childId} ${number}`
  const isAnothers = meant.works.some((work) => work.id === workId && work.givenTo && work.childId !== childId)
  return isAnothers ? inHand(meant, slotId, childId, number + 1) : workId
}

function takeBack({ meant, say }, slotId, childId) {
  const held = meant.works.filter((work) => work.slotId === slotId && work.childId === childId).map(({ id }) => id)
  say('rule', { holders: [...held, inHand(meant, slotId, childId)].map((id) => [id, null]) })
}

function play(desk, gameId) {
  let game = loadGame(desk.store, gameId)
  for (let count = 0; count < 3 && game.state.stage.name !== 'over'; count += 1) {
    const move = someMove(game.state, desk.random)
    const { responses } = makeMove(game.state, move)
    game = desk.store.transaction(() => recordMove(desk.store, game, move))
    gave(desk, 'pairs', gameId, responses)
  }
}

/** A game and a sitting have their own ids. Boards and turns are listed by the day. */
const occasionOf = (meant, { marking }) =>
  marking.occasionId ?? `${localDay(meant.dated(marking.when))} ${marking.activity}`

const historyOf = ({ markings, rulings }) => String([markings[0].childId, ...rulings.map(({ at }) => at)])

/** What children do, and how the teacher marks and corrects it. */
export const WORK_DEEDS = {
  practise(desk) {
    const step = stepOf(desk.child.classId, desk.child.id, desk.pick(['7x8=56', '7x8=56', '7x8=54']))
    saveStep(desk.store, step)
    gave(desk, 'practice', step.sitting.id, step.evidence.responses)
  },

  startGame(desk) {
    const childIds = desk.classmates.slice(0, 2).map(({ id }) => id)
    if (childIds.length < 2) return
    const players = childIds.map((studentId) => ({ kind: 'student', studentId }))
    const state = gameAt(['7x8 2x2 25', '3x4 5x5 56'], '12 4', { players })
    const gameId = insertGame(desk.store, desk.child.classId, 'pairs', state)
    desk.say('make', { activity: 'pairs', gameId, childIds })
    play(desk, gameId)
  },

  carryOnGame(desk) {
    const { gameId, childIds } = desk.pick(lately(desk, 'pairs')) ?? {}
    if (gameId && new Set(childIds.map(desk.meant.ownerOf)).size === 2) play(desk, gameId)
  },

  /** One turn round the class, and one question of Show me, whose boards are marked later. */
  holdLesson(desk) {
    const { world, pc, store, say, pick, child, classmates } = desk
    const lessonId = startLesson(store, { classId: child.classId, facts: ['6x7'], absentIds: [] }).id
    runCommand(store, lessonId, { type: 'open', activity: 'round' })
    const [{ studentId, fact }, outcome] = [stateOf(store, lessonId).scene, pick(['right', 'wrong'])]
    runCommand(store, lessonId, { type: 'mark', said: outcome })
    gave(desk, 'round', undefined, [{ studentId, fact, outcome }])
    for (const command of [{ type: 'open', activity: 'showMe' }, { type: 'next' }]) runCommand(store, lessonId, command)
    changeLesson(store, lessonId, { status: 'ended' })
    const [question] = boardQuestions(store, lessonId)
    // Boards are confirmed in the order of their ids.
    const childIds = classmates.map(({ id }) => id).sort()
    say('make', { activity: 'showMe', lessonId, question, childIds, when: world.when(pc) })
  },

  /** She taps one child's board and confirms. The first time, that also confirms all the others as right. */
  markBoards(desk) {
    const { pc, store, meant, say, pick } = desk
    const { lessonId, question, childIds, when } = pick(lately(desk, 'showMe')) ?? {}
    if (!question || childIds.some((id) => meant.joins.some(({ ids }) => ids.includes(id)))) return
    const [slotId, tappedId] = [question.id, pick(childIds)]
    const taps = [...pc.known].filter((word) => word.tappedOn === slotId).sort((one, other) => one.at - other.at)
    const shown = taps.findLast((word) => word.childId === tappedId)?.mark ?? 'right'
    const tap = pick(['right', 'wrong', 'away'].filter((one) => one !== shown))
    draftMarks(store, { lessonId, questionId: slotId, marks: { [tappedId]: tap } })
    confirmMarks(store, { lessonId, questionId: slotId })
    for (const childId of taps.length > 0 ? [tappedId] : childIds) {
      const mark = childId === tappedId ? tap : 'right'
      const [workId, answers] = [inHand(meant, slotId, childId), [textOf({ ...question, outcome: mark })]]
      say('make', { tappedOn: slotId, childId, mark })
      if (mark === 'away') takeBack(desk, slotId, childId)
      else say('mark', { workId, slotId, childId, activity: 'showMe', answers, when })
    }
  },

  printSheet({ world, pc, store, say, child }) {
    const recipe = { isShared: false, count: 3, focus: [], withMissingNumbers: false, seed: world.diary.length }
    const { setId } = makeSheets(store, { classId: child.classId, studentIds: [child.id], ...recipe })
    const [sheet] = getSet(store, setId).sheets
    say('make', { activity: 'paper', sheet, childIds: [child.id], when: world.when(pc) })
  },

  markSheet(desk) {
    const { store, meant, say, pick } = desk
    const { sheet, childIds, when } = pick(lately(desk, 'paper')) ?? {}
    if (!sheet) return
    const [slotId, childId] = [sheet.id, meant.ownerOf(childIds[0])]
    const marks = sheet.questions.map(() => pick(['right', 'wrong', 'blank']))
    const answers = sheet.questions.map(({ fact }, index) => textOf({ fact, outcome: marks[index] }))
    const before = meant.standing.find((work) => work.slotId === slotId && work.childId === childId)
    if (String(before?.marking.answers) === String(answers)) return
    markSheet(store, { sheetId: slotId, marks, day: localDay(meant.dated(when)) })
    const occasionId = store.get('SELECT id FROM paper_markings ORDER BY marked_ms DESC').id
    say('mark', {
      workId: inHand(meant, slotId, childId),
      slotId,
      childId,
      activity: 'paper',
      occasionId,
      answers,
      when,
    })
  },

  unmarkSheet(desk) {
    const { sheet, childIds } = desk.pick(lately(desk, 'paper')) ?? {}
    const childId = sheet && desk.meant.ownerOf(childIds[0])
    if (!sheet || !desk.meant.standing.some((work) => work.slotId === sheet.id && work.childId === childId)) return
    unmarkSheet(desk.store, sheet.id)
    takeBack(desk, sheet.id, childId)
  },

  /** Strikes out a child's part in something, gives it to a classmate, or swaps two parts that are as first given. */
  correct({ store, meant, say, pick }) {
    const listed = meant.children.filter(({ isRemoved }) => !isRemoved)
    const works = meant.standing.filter(({ childId }) => listed.some(({ id }) => id === childId))
    const work = pick([...works.slice(-3), ...works.filter(({ slotId }) => slotId).slice(-3)])
    if (!work) return
    const [occasionId, studentId] = [occasionOf(meant, work), work.childId]
    const { classId } = listed.find(({ id }) => id === studentId)
    const others = listed.filter((one) => one.classId === classId && one.id !== studentId)
    const toStudentId = pick([null, ...others.map(({ id }) => id)])
    const [part, theirs] = [studentId, toStudentId].map((id) =>
      works.filter((one) => one.childId === id && occasionOf(meant, one) === occasionId),
    )
    const isSwapOfCorrected = theirs.length > 0 && [...part, ...theirs].some(({ rulings }) => rulings.length > 0)
    if (isSwapOfCorrected || new Set(part.map(historyOf)).size > 1) return
    // A sitting gets another id when it is moved, so she finds it by its time.
    const sitting = store.get(
      `SELECT id FROM kept_sittings WHERE student_id = ? AND time_ms = ?`,
      studentId,
      work.marking.activity === 'practice' ? meant.dated(work.marking.when) : null,
    )
    say('rule', {
      correctionId: correct(store, { classId, occasionId: sitting?.id ?? occasionId, studentId, toStudentId }),
      holders: [...part.map(({ id }) => [id, toStudentId]), ...theirs.map(({ id }) => [id, studentId])],
      before: [...part, ...theirs].map(({ id, heldBy }) => [id, heldBy]),
    })
  },

  undoCorrection({ store, meant, say, pick }) {
    const isLastWord = (word) =>
      word.holders.every(([id]) => meant.works.find((work) => work.id === id).rulings.at(-1) === word)
    const isAboutErased = ({ holders, before }) => [...holders, ...before].some(([, id]) => meant.erased.has(id))
    const corrections = meant.works.flatMap(({ rulings }) => rulings).filter(({ correctionId }) => correctionId)
    const word = pick(corrections.filter((one) => isLastWord(one) && !isAboutErased(one)))
    if (!word) return
    undoCorrection(store, word.correctionId)
    say('rule', { holders: word.before })
  },
}
