import { inject, type Component, type InjectionKey } from 'vue'

/** The little of the teacher's side that children's screens lead to. The app provides it, so they import none of it. */
export interface ForTeacher {
  /** Asks for the PIN if the desk is locked. False if it stays so. */
  unlockDesk: () => Promise<boolean>
  /** Finds data from another PC or a backup, and emits `found`. */
  ExistingData: Component
  /** The choice of her own language. */
  DeskLanguage: Component
}

export const FOR_TEACHER: InjectionKey<ForTeacher> = Symbol('for the teacher')

export function useForTeacher(): ForTeacher {
  const forTeacher = inject(FOR_TEACHER)
  if (!forTeacher) throw new Error("This screen needs the teacher's side")
  return forTeacher
}
