import { range } from './lists'

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const

/** The forms of a counted message, in order. French and Spanish have another for round millions, which is left out. */
export function pluralFormsOf(language: string): Intl.LDMLPluralRule[] {
  const rules = new Intl.PluralRules(language)
  const used = new Set(range(0, 110).map((count) => rules.select(count)))
  return CATEGORIES.filter((category) => used.has(category))
}

/** Picks a message's form. A message with one more than the language needs has the first for a count of 0. */
export function pluralRuleOf(language: string): (count: number, formCount: number) => number {
  let known: { rules: Intl.PluralRules; forms: Intl.LDMLPluralRule[] } | undefined
  return (count, formCount) => {
    const { rules, forms } = (known ??= { rules: new Intl.PluralRules(language), forms: pluralFormsOf(language) })
    const hasFormForNone = formCount > forms.length
    if (hasFormForNone && count === 0) return 0
    const place = forms.indexOf(rules.select(Math.abs(count)))
    return place < 0 ? formCount - 1 : Math.min(place + Number(hasFormForNone), formCount - 1)
  }
}
