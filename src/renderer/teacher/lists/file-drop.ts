import { ref, type Ref } from 'vue'
import { onWindow } from '../../ui/events'

/** Takes a file that is dropped or pasted anywhere in the window. Gives whether one is being held over it. */
export function useFileDrop(take: (file: File) => void): Ref<boolean> {
  const isDraggedOver = ref(false)

  function receive(event: Event, transfer: DataTransfer | null) {
    isDraggedOver.value = false
    const [file] = transfer?.files ?? []
    if (!file) return
    event.preventDefault()
    take(file)
  }

  onWindow('dragover', (event) => {
    isDraggedOver.value = event.dataTransfer?.types.includes('Files') ?? false
    if (isDraggedOver.value) event.preventDefault()
  })
  onWindow('dragleave', () => (isDraggedOver.value = false))
  onWindow('drop', (event) => receive(event, event.dataTransfer))
  // Cells copied from a spreadsheet come with a picture of themselves, which is not the list.
  onWindow('paste', (event) => event.clipboardData?.getData('text/plain') || receive(event, event.clipboardData))
  return isDraggedOver
}
