/** Spellings and school words that must not reach an American reader. */
const BRITISH = [
  /\b\w*(colour|neighbour|favour|behaviour|honour|humour)\w*/,
  /\bpractis\w*|\b(recogn|organ|memor|summar|custom|real|final|synchron|author|initial)is(e|es|ed|ing|ation)\b|\banalys(e|ed)\b/,
  /\b(cancell|labell|travell)(ed|ing)\b|\b(centres?|metres?|greys?|licences?|programmes?|enrols?|enrolments?|catalogues?)\b/,
  /\b(learnt|spelt|whilst|amongst|afresh|fortnights?|maths|pupils?|pyjamas|ladybirds?|full stops?|brackets?)\b/,
  /\b(lots? of \{|(one|more|two) lots?\b|year \d|key stage|(the|your) head\b(?! is)|head ?teachers?|full marks)/,
  /\b((un)?tick(s|ed|ing)?|rubs? (it )?out|carry on|carries on|have you got|ha(ve|d) a go|(your|last) go)\b/,
  /\b(sums?|sat it|register order|given names?|family names?|round the class|both ways round|fetch)\b/,
].map((pattern) => new RegExp(pattern, 'i'))

/** The names of a message's values do not count. */
export function britishWordIn(text: string): string | undefined {
  const words = text.replace(/\{\w+\}/g, '{}')
  return BRITISH.flatMap((pattern) => pattern.exec(words)?.[0] ?? [])[0]
}
