const PICTURES = import.meta.glob<string>('./*.svg', { eager: true, import: 'default' })

/** The address of each digit's animal, in digit order. */
export function picturesOf(value: number): string[] {
  return [...String(value)].flatMap((digit) => PICTURES[`./${digit}.svg`] ?? [])
}
