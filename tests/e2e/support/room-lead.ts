import type { Page } from '@playwright/test'
import { expect, type App } from './app'
import { sceneOn, sumOn, Teacher } from './lesson'
import type { Screen } from './room'

/** The teacher, leading the room from its page. `wall` is the page that the class sees. */
export class RoomLeader extends Teacher {
  wall: Page

  constructor(private desk: App) {
    super(desk)
    this.wall = desk.page
  }

  tile = (name) => this.desk.button(new RegExp(`^\\W?${name}\\W`))

  /** From the Room page. Gives the question's right answer. */
  async askEveryone() {
    await this.press('Everyone answers')
    return this.question()
  }

  async nextQuestion() {
    await this.press('Next question')
    return this.question()
  }

  /** Once so many of all are in, shows the answer. Gives the wrong answers that are put up beside it. */
  async showAnswer(count, all) {
    await expect(sceneOn(this.wall)).toContainText(`${count} of ${all} in`)
    await this.press('Show the answer')
    await sceneOn(this.wall).getByRole('figure').waitFor()
    return (await sceneOn(this.wall).locator('li strong').allInnerTexts()).map((text) => parseInt(text))
  }

  async backToRoom() {
    await this.press('The room')
    await this.desk.button('Lead a group').waitFor()
  }

  async leadGroup(names, lead) {
    await this.press('Lead a group')
    for (const name of names) await this.tile(name).click()
    const bar = this.desk.page.getByRole('group', { name: 'This group does' })
    await bar.getByRole('button', { name: lead }).click()
    await bar.waitFor({ state: 'hidden' })
  }

  /** Flips a switch, such as "Finish this one and stop". */
  async setSwitch(name, checked) {
    await this.desk.page.getByRole('switch', { name, checked: !checked }).click()
    await this.desk.page.getByRole('switch', { name, checked }).waitFor()
  }

  async addChild(name) {
    await this.press('Add a child')
    await this.desk.page.getByRole('dialog').getByRole('textbox').fill(name)
    await this.press(/^Add 1/)
    await this.tile(name).waitFor()
  }

  /** Moves all the lesson's work under one name, and frees that name. */
  async moveAnswers(from, to) {
    await this.tile(from).click()
    await this.desk.page.getByText('Move their answers to another child').click()
    await this.desk.page.getByLabel('Who gave these answers?').selectOption({ label: to })
    await this.press('Move the answers')
    await this.desk.page.getByRole('dialog').waitFor({ state: 'hidden' })
  }

  private async question() {
    await expect(sceneOn(this.wall)).toContainText('Type it on your screen')
    const { a, b } = await sumOn(this.wall)
    return a * b
  }
}

/** Answers her question in a browser, with a number or 'dont-know'. A child who shares the screen gives their `name`. */
export async function answerHer(screen: Screen, given, name?) {
  if (name) await screen.press(name)
  const panel = screen.page.getByRole('region', { name: 'Question', exact: true })
  await panel.waitFor()
  await (given === 'dont-know' ? screen.press('I don’t know') : screen.type(given))
  await panel.waitFor({ state: 'hidden' })
}

/** The same for a scripted screen. */
export async function answerHerByScript({ call }, studentId, given) {
  const { question } = await call('seats.scene')
  await call('seats.answer', { studentId, questionId: question.id, given })
}
