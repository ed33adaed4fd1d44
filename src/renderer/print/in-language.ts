import { cloneVNode, defineComponent, h, provide, type PropType } from 'vue'
import type { Language } from '../../core/languages'
import { PAGE_LANGUAGE } from '../locales/language'
import { useLanguages } from '../ui/stores/languages'
import type { Page } from './printout'

const InLanguage = defineComponent({
  props: {
    language: { type: String as PropType<Language>, required: true },
    draw: { type: Function as PropType<Page>, required: true },
  },
  setup(props) {
    provide(PAGE_LANGUAGE, props.language)
    // The language can be injected only during a set-up or a render, and Vue brings a `computed` up to date before
    // its render. So a page whose contents change is made anew, by its key.
    const Drawing = () => cloneVNode(props.draw(), { key: Symbol(), lang: props.language })
    return () => h(Drawing)
  },
})

/** A page that goes home with this child, in the family's language. Its words must be made as it is drawn. */
export function forHome(studentId: string, draw: Page): Page {
  return () => {
    const language = useLanguages().homeLanguageOf(studentId)
    return h(InLanguage, { key: language, language, draw })
  }
}
