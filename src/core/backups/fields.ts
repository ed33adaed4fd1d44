export type Row = Record<string, string | number | null>

/** A value as JSON text, and the order of the edit that gave it. */
export interface Field {
  text: string
  orderMs: number
}

export type Fields = Map<string, Field>

/** Where one of these holds an object, each of its keys is a field, as in `learning_json.help`. */
const BUNDLES = ['learning_json', 'value_json']

/** `edited_ms` is the order of a row's latest edit, and `field_orders_json` lists the fields that are older. */
export function fieldsOf({ edited_ms, field_orders_json, ...values }: Row): Fields {
  const older: Record<string, number> = JSON.parse(String(field_orders_json ?? '{}'))
  const named = Object.entries(values).flatMap(([column, value]): [string, unknown][] =>
    BUNDLES.includes(column) && String(value).startsWith('{')
      ? Object.entries(JSON.parse(String(value))).map(([key, inner]) => [`${column}.${key}`, inner])
      : [[column, value]],
  )
  return new Map(
    named.map(([name, value]) => [name, { text: JSON.stringify(value), orderMs: older[name] ?? Number(edited_ms) }]),
  )
}

/** The same fields always give the same text, so that rows can be compared. */
export function rowOf(fields: Fields): Row {
  const editedMs = Math.max(0, ...[...fields.values()].map(({ orderMs }) => orderMs))
  const row: Row = {}
  const older: Record<string, number> = {}
  for (const [name, { text, orderMs }] of [...fields].sort(([one], [other]) => (one < other ? -1 : 1))) {
    const [column = name, key] = name.split('.')
    const value = JSON.parse(text)
    row[column] = key ? JSON.stringify({ ...JSON.parse(String(row[column] ?? '{}')), [key]: value }) : value
    if (orderMs < editedMs) older[name] = orderMs
  }
  return { ...row, edited_ms: editedMs, field_orders_json: JSON.stringify(older) }
}

/** Edits of one order are ranked by their text, so that every PC chooses alike. */
export function isLater(one: Field, other: Field): boolean {
  return one.orderMs === other.orderMs ? one.text > other.text : one.orderMs > other.orderMs
}

/** Takes each of their fields that wins. By default that is commutative, associative and idempotent. */
export function mergeFields(
  ours: Fields,
  theirs: Fields,
  wins: (their: Field, our: Field, name: string) => boolean = isLater,
): Fields {
  const won = [...theirs].filter(([name, their]) => {
    const our = ours.get(name)
    return !our || wins(their, our, name)
  })
  return new Map([...ours, ...won])
}

/** Takes back the change from `before` to `after`, but for the fields that have been edited since. */
export function revertFields(now: Fields, before: Fields, after: Fields): Fields {
  return new Map(
    [...now].flatMap(([name, field]): [string, Field][] => {
      const [was, became] = [before.get(name), after.get(name)]
      if (became?.text !== field.text || became.orderMs !== field.orderMs) return [[name, field]]
      return was ? [[name, was]] : []
    }),
  )
}
