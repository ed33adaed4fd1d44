export const typing = (typed, firstKeyMs = 900) => ({
  type: 'answer',
  typed,
  timing: { firstKeyMs, totalMs: firstKeyMs + 500 },
})

const resultOf = ({ a, b, isDivision }) => (isDivision ? b : a * b)

/** Worked out as a child would, from what the screen shows. Null where it asks for no number. */
export function rightAnswerIn(view) {
  const { task, card, question, part } = view
  if (task) return task.kind.startsWith('meet') ? null : task.digit
  if (card) return card.side === 'covered' ? resultOf(card.fact) : null
  if (question) return question.kind === 'recall' ? question.a * question.b : question.result / question.a
  if (part === 'warm-up') return view.number
  return view.fact ? resultOf(view.fact) : null
}
