/**
 * For each record that was joined to others, directly or not, the one that stands for them all. That is the least id,
 * so that every PC chooses alike, in whatever order it hears of the joins. A survivor is not listed itself.
 */
export function survivorsOf(joins: readonly (readonly [string, string])[]): Map<string, string> {
  const links = new Map<string, string>()
  const survivorOf = (id: string): string => {
    const next = links.get(id)
    return next === undefined ? id : survivorOf(next)
  }
  for (const pair of joins) {
    const [one, other] = [survivorOf(pair[0]), survivorOf(pair[1])]
    if (one < other) links.set(other, one)
    if (other < one) links.set(one, other)
  }
  return new Map([...links.keys()].map((id) => [id, survivorOf(id)]))
}
