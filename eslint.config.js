import js from '@eslint/js'
import vueI18n from '@intlify/eslint-plugin-vue-i18n'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const comesInAsArgument = 'In core, time and randomness come in as arguments.'

export default defineConfig(
  { ignores: ['out', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-invalid-void-type': 'off' },
  },
  // Playwright reads a fixture's needs from its first parameter, which may be an empty pattern.
  { files: ['tests/e2e/**'], rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] } },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes whatever the property finds.',
        },
        {
          selector:
            "CallExpression[callee.object.property.name='electron'][callee.property.name='evaluate'] > :function[async=false]",
          message: 'Make it async, or a busy main process may collect its result as garbage, and fail the test.',
        },
      ],
    },
  },
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto'].map((name) => ({ name, message: comesInAsArgument })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: comesInAsArgument }],
    },
  },
  {
    files: ['src/renderer/**/*.{ts,vue}'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    plugins: { i18n: vueI18n },
    settings: {
      'vue-i18n': {
        localeDir: {
          pattern: 'src/renderer/locales/en/*.json',
          localeKey: 'path',
          localePattern: /locales[/\\](?<locale>[^/\\]+)[/\\]/,
        },
        messageSyntaxVersion: '^11.0.0',
      },
    },
    rules: {
      'i18n/no-missing-keys': 'error',
      'i18n/no-raw-text': ['error', { attributes: { '/.+/': ['title', 'aria-label', 'placeholder', 'alt', 'label'] } }],
      'no-alert': 'error',
      'no-restricted-imports': [
        'error',
        { name: 'vue-i18n', importNames: ['useI18n'], message: 'Use `t` from locales/, which groups large numbers.' },
      ],
      'vue/no-v-html': 'error',
      // The type of an optional prop already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src/renderer/**/*.{ts,vue}'],
    ignores: ['src/renderer/bridge.ts'],
    rules: {
      'no-restricted-properties': ['error', { property: 'tablebrook', message: 'Only bridge.ts touches the bridge.' }],
    },
  },
)
