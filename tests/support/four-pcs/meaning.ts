/**
 * What the teacher meant, worked out from a diary of her words in the order in which she really said them. It uses
 * nothing of the product, and knows nothing of merges or clocks: a later word simply overwrites an earlier one.
 */
export function meaningOf(diary) {
  const school = { fields: new Map(), joins: new Map(), erased: new Set(), works: new Map(), redated: new Set() }
  for (const word of diary) WORDS[word.type](school, word)

  const joins = [...school.joins.values()].filter(
    ({ isSame, ids }) => isSame && !ids.some((id) => school.erased.has(id)),
  )
  const ownerOf = (id) => joins.find(({ ids }) => ids[1] === id)?.ids[0] ?? id
  const records = [...school.fields.keys()]
    .filter((id) => ownerOf(id) === id && !school.erased.has(id))
    .map((id) => recordOf(school, id, joins))
  const children = records.filter(({ kind }) => kind === 'child').map((one) => placed(one, ownerOf))
  const dated = (when) => (school.redated.has(when.spellId) ? when.realMs : when.clockMs)
  const works = [...school.works.values()].map((work) => {
    const heldBy = work.givenTo ?? work.markings.at(-1)?.childId
    return { ...work, heldBy, childId: ownerOf(heldBy), marking: work.markings.at(-1) }
  })
  return {
    ...school,
    joins,
    ownerOf,
    dated,
    children,
    classes: records.filter(({ kind }) => kind === 'class'),
    works,
    // A marking that was made under a child since erased reaches the work's new owner only if it got there in time.
    unsureSlotIds: works
      .filter(({ givenTo, markings }) => givenTo && markings.length > 1 && school.erased.has(markings.at(-1).childId))
      .map(({ slotId }) => slotId),
    standing: onePerSlot(works.filter(({ isOut, heldBy, marking }) => marking && !isOut && !school.erased.has(heldBy))),
  }
}

const WORDS = {
  edit({ fields }, { id, changes, at }) {
    const said = Object.entries(changes).map(([name, value]) => [name, { value, at }])
    fields.set(id, { ...fields.get(id), ...Object.fromEntries(said) })
  },
  join: ({ joins }, word) => joins.set(String(word.ids.toSorted()), word),
  erase: ({ erased }, { ids }) => ids.forEach((id) => erased.add(id)),
  redate: ({ redated }, { spellIds }) => spellIds.forEach((id) => redated.add(id)),
  /** Something was made that can be marked or played later. */
  make: () => undefined,
  /** A work is a sitting, a move, a turn, a board or a sheet. Marking it again brings it back, and leaves whose it is. */
  mark(school, word) {
    const work = workIn(school, word.workId)
    Object.assign(work, { slotId: word.slotId, isOut: false, markings: [...work.markings, word] })
  },
  /** It is this child's, or with null nobody's. */
  rule(school, word) {
    for (const [workId, childId] of word.holders) {
      const work = workIn(school, workId)
      Object.assign(work, { isOut: childId === null, givenTo: childId ?? work.givenTo })
      work.rulings.push(word)
    }
  },
}

function workIn({ works }, id) {
  if (!works.has(id)) works.set(id, { id, markings: [], rulings: [] })
  return works.get(id)
}

const isOfLists = (name) => name === 'classId' || name.startsWith('removedFrom')

/** Of two joined records, the kept one gives name and settings, unless she has edited the other since the join. */
function recordOf({ fields }, id, joins) {
  const join = joins.find(({ ids }) => ids[0] === id)
  const own = fields.get(id)
  const counts = ([name, { at }]) =>
    at > (own[name]?.at ?? 0) && (at > join.at || isOfLists(name) || (name === 'typing' && !own.typing))
  const said = { ...own, ...Object.fromEntries(Object.entries(join ? fields.get(join.ids[1]) : {}).filter(counts)) }
  return { id, said, ...Object.fromEntries(Object.entries(said).map(([name, { value }]) => [name, value])) }
}

/** A child is in the class that they were last put in, and on its list unless last taken off that list. */
function placed(child, ownerOf) {
  const classId = ownerOf(child.classId)
  const words = Object.entries(child.said)
    .filter(([name]) => name.startsWith('removedFrom') && ownerOf(name.split(' ')[1]) === classId)
    .map(([, word]) => word)
  return { ...child, classId, isRemoved: words.toSorted((one, other) => other.at - one.at)[0]?.value ?? false }
}

/** A child has one answer to one question on the board, and one paper of one sheet: the one last marked. */
function onePerSlot(works) {
  const inOrder = works.toSorted((one, other) => one.marking.at - other.marking.at)
  return [...new Map(inOrder.map((work) => [`${work.slotId ?? work.id} ${work.childId}`, work])).values()]
}
