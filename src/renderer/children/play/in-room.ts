import { inject, type InjectionKey, type Ref } from 'vue'

/** A browser in the room, as the activity that fills it sees it. */
export interface InRoom {
  /** Rises each time that the link comes up. */
  arrivals: Readonly<Ref<number>>
  /** The teacher has asked for eyes on her, or the link is cut. The screen is covered, and no clock runs. */
  isHeld: Readonly<Ref<boolean>>
  /** Her question to the class has taken the activity's place for a while. */
  isAsked: Readonly<Ref<boolean>>
  /** She has said to finish this one and stop. */
  isFinishing: Readonly<Ref<boolean>>
}

export const IN_ROOM: InjectionKey<InRoom> = Symbol('in the room')

/** Null on the teacher's PC. */
export function useRoom(): InRoom | null {
  return inject(IN_ROOM, null)
}
