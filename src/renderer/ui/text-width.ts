export type Weight = 'normal' | 'bold'

const SIZE_PX = 100

let ruler: CanvasRenderingContext2D | null | undefined
let family: string | undefined

/** In the page's font. Until that has loaded, this measures the one that stands in for it. */
export function textWidthEm(text: string, weight: Weight = 'normal'): number {
  ruler ??= document.createElement('canvas').getContext('2d')
  if (!ruler) return text.length
  family ??= getComputedStyle(document.body).fontFamily
  ruler.font = `${weight} ${SIZE_PX}px ${family}`
  return ruler.measureText(text).width / SIZE_PX
}

/** Each part of a font otherwise starts to load only as its letters are first laid out. */
export async function loadFonts(): Promise<void> {
  await Promise.all([...document.fonts].map((face) => face.load()))
}
