/** A seed for one game or sitting, from which all of its luck follows. */
export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31)
}
