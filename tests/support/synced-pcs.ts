import { syncInBackground } from '../../src/main/server/sync/syncing'
import { ignore, openPc } from './copies'

export const PIN = '2468'

/** A PC with the teacher's ways to its server: the desk, the background and the command. */
export function synced(pc = openPc()) {
  const { call } = pc.window
  const status = () => call('sync.status')
  return {
    ...pc,
    status,
    setPin: () => call('lock.setPin', { proof: { pin: PIN }, pin: PIN }),
    async connect(address, mayBeAnother = false) {
      await this.setPin()
      return call('sync.connect', { address, mayBeAnother })
    },
    /** One turn in the background. Gives the code of its failure, if it had one. */
    async turn() {
      await syncInBackground(pc.served.server)
      await call('lock.unlock', { pin: PIN }).catch(ignore)
      return (await status())?.trouble?.code
    },
    /** The command, on a PC with no PIN. */
    sync: (address, mayBeAnother = false) => pc.served.command().call('command.sync', { address, mayBeAnother }),
    given: () => pc.store.all('SELECT given FROM kept_answers ORDER BY given').map(({ given }) => given),
  }
}

/** Two PCs in step, with one class and one answer. */
export async function twoPcs(postgres) {
  const database = await postgres.newDatabase()
  const [classroom, lab] = [synced(), synced()]
  const { classId, ids } = classroom.addClass('Otters', ['Ada', 'Zygmunt'])
  await classroom.answer(classId, ids[0], '7x8=54')
  for (const pc of [classroom, lab]) await pc.sync(database.address)
  return { database, address: database.address, classroom, lab, classId, ids }
}

export const newsOf = ({ news }) => news.map(({ code }) => code)
