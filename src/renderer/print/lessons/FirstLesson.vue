<script setup lang="ts">
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'

/** The one-page guide, the same in the help and on paper. It scales with the font size. */
const STEPS = ['before', 'start', 'teach', 'round', 'showMe', 'more', 'end'] as const
const KEYS = ['forward', 'back', 'mark', 'type', 'undo', 'blank', 'move'] as const
</script>

<template>
  <div class="guide">
    <header>
      <h2>{{ $t('firstLesson.title') }}</h2>
      <p>{{ $t('firstLesson.intro') }}</p>
    </header>
    <ol>
      <li v-for="(step, index) in STEPS" :key="step">
        <AnimalNumber :value="index + 1" />
        <div>
          <h3>{{ $t(`firstLesson.steps.${step}.title`) }}</h3>
          <p>{{ $t(`firstLesson.steps.${step}.text`) }}</p>
        </div>
      </li>
    </ol>
    <footer>
      <section>
        <h3>{{ $t('firstLesson.keysTitle') }}</h3>
        <dl>
          <template v-for="name in KEYS" :key="name">
            <dt>{{ $t(`firstLesson.keys.${name}.keys`) }}</dt>
            <dd>{{ $t(`firstLesson.keys.${name}.does`) }}</dd>
          </template>
        </dl>
      </section>
      <section>
        <h3>{{ $t('firstLesson.screens.title') }}</h3>
        <p>{{ $t('firstLesson.screens.two') }}</p>
        <p>{{ $t('firstLesson.screens.one') }}</p>
      </section>
    </footer>
  </div>
</template>

<style scoped>
.guide,
ol {
  display: grid;
  gap: 0.9em;
}

h2 {
  color: var(--teal-dark);
  font-size: 2.3em;
}

h3 {
  color: var(--teal);
  font-size: 1.15em;
}

li {
  --animal-height: 4em;
  display: flex;
  gap: 1em;
  align-items: center;
}

footer {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 0.8em;
}

section {
  display: grid;
  gap: 0.4em;
  align-content: start;
  padding: 0.7em 1em;
  border-radius: 0.8em;
  background: var(--teal-pale);
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.25em 1em;
}

dt {
  font-weight: bold;
}
</style>
