import { inject, type InjectionKey, type Ref } from 'vue'

/** A browser in the room, as the activity that fills it sees it. */
export interface InRoom {
  /** The teacher has asked for eyes on her, or the link is cut. The screen is covered, and no clock runs. */
  isHeld: Readonly<Ref<boolean>>
}

export const IN_ROOM: InjectionKey<InRoom> = Symbol('in the room')

/** Null on the teacher's PC. */
export function useRoom(): InRoom | null {
  return inject(IN_ROOM, null)
}
