/** A sum as text uses `+ - x / ^` and round brackets, as in `(1+2)x3`. */
export type Sign = '+' | '-' | 'x' | '/' | '^'

export type Sum = number | { sign: Sign; left: Sum; right: Sum }

const BINDING: Record<Sign, number> = { '+': 1, '-': 1, x: 2, '/': 2, '^': 3 }

const OTHER_SPELLINGS: Record<string, string> = { X: 'x', '×': 'x', '*': 'x', '−': '-', '–': '-', '÷': '/', ':': '/' }

/** Far more than any roll can use, and it bounds the parser's depth. */
const MOST_TOKENS = 200

export function isSign(token: string | undefined): token is Sign {
  return token !== undefined && Object.hasOwn(BINDING, token)
}

export function tokensOf(text: string): string[] {
  return (text.match(/\d+|\S/g) ?? []).map((token) => OTHER_SPELLINGS[token] ?? token)
}

/** Null if the text is not a whole sum. A sum starts with a number or a bracket, never with a sign. */
export function parseSum(text: string): Sum | null {
  const tokens = tokensOf(text)
  let next = 0

  function operand(): Sum | null {
    const token = tokens[next++]
    if (token !== '(') return /^(0|[1-9]\d{0,2})$/.test(token ?? '') ? Number(token) : null
    const inner = chain(1)
    return tokens[next++] === ')' ? inner : null
  }

  function chain(leastBinding: number): Sum | null {
    let left = operand()
    for (let sign = tokens[next]; left !== null && isSign(sign) && BINDING[sign] >= leastBinding; sign = tokens[next]) {
      next += 1
      // Powers group from the right, and everything else from the left.
      const right = chain(BINDING[sign] + Number(sign !== '^'))
      left = right === null ? null : { sign, left, right }
    }
    return left
  }

  const sum = tokens.length <= MOST_TOKENS ? chain(1) : null
  return next === tokens.length ? sum : null
}

/** With the brackets that it needs, and no others. */
export function writeSum(sum: Sum): string {
  if (typeof sum === 'number') return String(sum)
  const side = (part: Sum, bracketsIfEqual: boolean) => {
    const gap = typeof part === 'number' ? 1 : BINDING[part.sign] - BINDING[sum.sign]
    return gap < 0 || (gap === 0 && bracketsIfEqual) ? `(${writeSum(part)})` : writeSum(part)
  }
  return side(sum.left, sum.sign === '^') + sum.sign + side(sum.right, true)
}

/** From left to right. */
export function numbersIn(sum: Sum): number[] {
  return typeof sum === 'number' ? [sum] : [...numbersIn(sum.left), ...numbersIn(sum.right)]
}

export function signsIn(sum: Sum): Sign[] {
  return typeof sum === 'number' ? [] : [...signsIn(sum.left), sum.sign, ...signsIn(sum.right)]
}
