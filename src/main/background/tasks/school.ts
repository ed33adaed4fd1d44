import type { Task } from '../task'

export const schoolTasks = {} satisfies Record<string, Task>
