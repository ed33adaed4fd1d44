import { expect, test } from 'vitest'
import { routes } from '../../src/api/routes'
import { openSchool } from '../support/school'
import { serve } from '../support/server'

// Written by hand, so that a route which changes its audience, or a new one, fails here until somebody agrees.
const FOR_GUESTS = `seats.list seats.scene seats.take seats.leaveSitting tables.own tables.playAgain`

const FOR_SEATED_CHILDREN = `
  classes.list comfort.list settings.get settings.setForPlay
  sittings.welcome sittings.start sittings.step sittings.resume seats.answer
  games.deal games.open games.move games.hurry games.tap games.uncover games.pause games.leave`

const FOR_PLAY_AT_THE_PC = `
  jobs.cancel backups.news data.news sync.status lock.status lock.lock lock.unlock
  rescue.hasBackups rescue.look rescue.restore rescue.open rescue.startAfresh rescue.ownCopy
  lessons.open lessons.absentToday lessons.state room.onWall
  projector.show projector.leaveStage projector.close projector.scene projector.giveKeys projector.setGame
  sittings.learner sittings.saveStep sittings.saveTyping
  games.needs games.start games.load games.saveMove games.find games.unfinished
  languages.list
  station.next station.noteCall station.endGame station.rowsSoFar station.disown`

const FOR_THE_TEACHER = `
  classes.create classes.rename classes.setArchived classes.moveUp classes.setDeck classes.setLearning
  sample.create sample.remove comfort.set settings.setForTeacher station.queue
  students.add students.edit students.move students.setRemoved students.setOwnSet students.setQuickLimit
  languages.setForDesk languages.setForChildren
  students.forgetTyping students.erase
  lists.decodeText lists.decodeFile lists.plan lists.match lists.import lists.latest lists.undo exports.save
  answers.look answers.import
  progress.ofClass progress.trend progress.activities progress.answers progress.checks progress.claims
  progress.hasDivided progress.history progress.plan progress.moveOn
  weeks.list weeks.set groups.setAdults groups.list groups.save groups.setRemoved groups.give groups.show
  checks.ofClass fluency.ofClass fluency.overTime probes.ofClass probes.markPaper goals.set
  record.occasions record.summary record.correct record.corrections record.undo
  dates.check dates.confirmToday dates.putRight dates.corrections dates.undo
  lessons.start lessons.change lessons.command lessons.aside lessons.summary lessons.past projector.swap
  boards.list boards.draft boards.confirm
  paper.preview paper.make paper.sets paper.set paper.find paper.putAway paper.useInLesson paper.keepDraft
  paper.mark paper.unmark paper.skip
  print.toPrinter print.toPdf print.job print.progress print.ready comments.ofClass comments.save
  print.printers reports.ofChild reports.ofSchool
  backups.describe backups.catchUp backups.toPlace backups.stopSecond folder.show folder.move
  copies.look copies.restore copies.merge merges.preview merges.unlock merges.confirm
  matches.list matches.settle joins.list joins.undo
  room.status room.open room.close room.order room.freeName room.removeScreen
  tables.list tables.reseat tables.dealAgain tables.move
  sync.dismissNews sync.now sync.preview sync.connect sync.disconnect sync.forgetPc
  lock.setPin lock.replaceRecoveryCode lock.goWithoutPin`

const FOR_COMMANDS = `
  command.findClass command.importRoster command.importAnswers command.exportAnswers command.backUp command.merge
  command.openRoom command.hasServer command.sync`

const namesIn = (...lists) => lists.join(' ').trim().split(/\s+/).sort()

const PIN = { pin: '2468' }

/** No route takes this input, so one that is open refuses it as a bad request, and none is run. */
async function routesOpenTo(client) {
  const open = []
  for (const name of Object.keys(routes)) {
    const refusal = await client.refusal(name, 'no such input')
    expect(['badRequest', 'locked', 'notAllowed'], name).toContain(refusal)
    if (refusal === 'badRequest') open.push(name)
  }
  return open.sort()
}

async function school({ hasPin }) {
  const { store, addClass } = openSchool()
  const served = serve(store)
  if (hasPin) await served.window().call('lock.setPin', { proof: null, ...PIN })
  return { ...served, ...addClass('Otters', ['Ada', 'Ben']) }
}

test.each([true, false])('a browser never gets further than its children’s work (with a PIN: %s)', async (hasPin) => {
  const { screen, classId, ids } = await school({ hasPin })
  expect(await routesOpenTo(screen(classId))).toEqual(namesIn(FOR_GUESTS))
  expect(await routesOpenTo(screen(classId, ids[0]))).toEqual(namesIn(FOR_GUESTS, FOR_SEATED_CHILDREN))
})

test('a locked window, or a command with no PIN, may only play', async () => {
  const { window, command } = await school({ hasPin: true })
  for (const client of [window(), command()]) {
    expect(await routesOpenTo(client)).toEqual(namesIn(FOR_SEATED_CHILDREN, FOR_PLAY_AT_THE_PC))
  }
})

test('the teacher may do everything, and only a command names a path', async () => {
  const { window, command } = await school({ hasPin: false })
  const teachers = [FOR_SEATED_CHILDREN, FOR_PLAY_AT_THE_PC, FOR_THE_TEACHER]
  expect(await routesOpenTo(window())).toEqual(namesIn(...teachers))
  expect(await routesOpenTo(command())).toEqual(namesIn(...teachers, FOR_COMMANDS))
})
