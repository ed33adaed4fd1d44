import { compile, type MessageCompiler, type MessageContext } from '@intlify/core-base'

/** Small numbers are left alone, since a format is slow to make at launch. */
const grouped = (value: unknown) => (typeof value === 'number' && value >= 1000 ? value.toLocaleString() : value)

/** The catalogue's usual compiler, but a large number in any message is written as this PC writes it. */
export const compileWithLargeNumbers: MessageCompiler = (source, options) => {
  const message = compile(source, options)
  return (context: MessageContext) => message({ ...context, named: (name) => grouped(context.named(name)) })
}
