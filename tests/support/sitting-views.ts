export const typing = (typed, firstKeyMs = 900) => ({
  type: 'answer',
  typed,
  timing: { firstKeyMs, totalMs: firstKeyMs + 500 },
})

/** Worked out as a child would, from what the screen shows. Null where it asks for no number. */
export function rightAnswerIn(view) {
  const { task, card, question, part } = view
  if (task) return task.kind.startsWith('meet') ? null : task.digit
  if (card) return card.side === 'covered' ? card.fact.a * card.fact.b : null
  if (question) return question.kind === 'recall' ? question.a * question.b : question.result / question.a
  if (part === 'warm-up') return view.number
  return view.fact ? view.fact.a * view.fact.b : null
}
