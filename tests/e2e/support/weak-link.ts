import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** A link to the room that can be slow, or go dead with no word to either end, as Wi-Fi does. */
export async function weakLinkTo(url) {
  const { hostname, port } = new URL(url)
  const ends = []
  const dropAll = () => ends.splice(0).forEach((end) => end.destroy())
  const link = {
    url: '',
    losing: 'nothing',
    /** Each way. */
    delayMs: 0,
    /** What a school's web filter does with a WebSocket. */
    webSockets: 'pass' as 'pass' | 'refuse' | 'hang',
    mend: () => (dropAll(), (link.losing = 'nothing')),
    close: () => (dropAll(), proxy.close()),
  }
  function pass(from, to, isLost) {
    let sent = Promise.resolve()
    function inOrder(send) {
      const due = link.delayMs && new Promise((resolve) => setTimeout(resolve, link.delayMs))
      sent = Promise.all([sent, due]).then(send)
    }
    ends.push(from.setNoDelay())
    from.on('data', (bytes) => {
      const fate = /^upgrade: websocket/im.test(bytes) ? link.webSockets : 'pass'
      if (fate === 'refuse') from.end('HTTP/1.1 403 Forbidden\r\n\r\n')
      if (fate === 'pass' && !isLost()) inOrder(() => to.write(bytes))
    })
    from.on('error', () => undefined).on('close', () => link.losing === 'nothing' && inOrder(() => to.end()))
  }
  const proxy = createServer((near) => {
    const far = connect(Number(port), hostname)
    pass(near, far, () => link.losing === 'everything')
    pass(far, near, () => link.losing !== 'nothing')
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  link.url = `http://127.0.0.1:${proxy.address().port}`
  return link
}
