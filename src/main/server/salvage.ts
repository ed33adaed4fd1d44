/** What `work` gives, or undefined if the data is too damaged, or its disk too full, for it. */
export function salvage<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
