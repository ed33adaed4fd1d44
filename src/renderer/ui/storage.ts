/** A browser that forbids storage throws at the first touch. Nothing then outlasts a reload, but the page works. */
function storageIn(name: 'localStorage' | 'sessionStorage') {
  function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(window[name])
    } catch {
      return undefined
    }
  }
  return {
    get: (key: string) => attempt((storage) => storage.getItem(key)) ?? undefined,
    /** Null forgets it. */
    set: (key: string, text: string | null) =>
      attempt((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text))),
  }
}

export const browserStorage = storageIn('localStorage')
export const tabStorage = storageIn('sessionStorage')
