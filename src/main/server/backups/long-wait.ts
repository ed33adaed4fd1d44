/** A shorter wait is over before a dialog could be read. */
const NOTICED_MS = 1500

/**
 * Waits for work that no page has started, and shows it only if it takes long. `show` is called again and again, for a
 * page that loads meanwhile.
 */
export async function showIfLong<Result>(work: Promise<Result>, show: () => void, hide: () => void): Promise<Result> {
  let isShown = false
  const timer = setInterval(() => {
    isShown = true
    show()
  }, NOTICED_MS)
  try {
    return await work
  } finally {
    clearInterval(timer)
    if (isShown) hide()
  }
}
