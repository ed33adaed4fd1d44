import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { Comment } from '../../../api/printing'
import { call } from '../../bridge'
import { describeFailure } from '../../locales'

/** The teacher's comments, by student. Words that could not be saved wait here until they can be. */
export const useComments = defineStore('comments', () => {
  const saved = shallowReactive(new Map<string, Comment>())
  const drafts = shallowReactive(new Map<string, string>())
  const failures = shallowReactive(new Map<string, string>())

  async function load(classId: string) {
    const comments = await call('comments.ofClass', { classId })
    saved.clear()
    for (const comment of comments) saved.set(comment.studentId, comment)
  }

  /** Sends every change at once, since a PC may be switched off at any moment. */
  async function write(studentId: string, text: string) {
    drafts.set(studentId, text)
    try {
      await call('comments.save', { studentId, text })
      saved.set(studentId, { studentId, text, editedMs: Date.now() })
      failures.delete(studentId)
      if (drafts.get(studentId) === text) drafts.delete(studentId)
    } catch (error) {
      failures.set(studentId, describeFailure(error))
    }
  }

  const textOf = (studentId: string) => drafts.get(studentId) ?? saved.get(studentId)?.text ?? ''

  return { saved, failures, load, write, textOf }
})
