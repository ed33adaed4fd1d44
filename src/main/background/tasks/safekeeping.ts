import { eraseStudent } from '../../storage/students'
import type { Task } from '../task'

export const safekeepingTasks = { erase: eraseStudent } satisfies Record<string, Task>
