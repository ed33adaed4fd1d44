const SIZE_PX = 100

let ruler: OffscreenCanvasRenderingContext2D | null | undefined

export function boldWidthEm(text: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d')
  if (!ruler) return text.length
  ruler.font = `bold ${SIZE_PX}px Andika, sans-serif`
  return ruler.measureText(text).width / SIZE_PX
}
