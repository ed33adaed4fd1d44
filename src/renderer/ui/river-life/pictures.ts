const PICTURES = import.meta.glob<string>('./pictures/*.svg', { eager: true, import: 'default' })

export function pictureOf(kind: string): string | undefined {
  return PICTURES[`./pictures/${kind}.svg`]
}
