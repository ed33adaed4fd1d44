<script setup lang="ts">
import { Hand, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import type { Scene } from '../../../../api/lessons'
import type { SchoolClass } from '../../../../api/records'
import { spell } from '../../../../core/facts/fact'
import { range } from '../../../../core/lists'
import { shortLabel } from '../../../locales/format'
import AnimalNumber from '../../../ui/animals/AnimalNumber.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import BigSum from '../../../ui/BigSum.vue'
import FactPicture from '../../../ui/FactPicture.vue'
import FlashCard from '../../../ui/FlashCard.vue'
import EveryoneSlide from './EveryoneSlide.vue'
import TableSlide from './TableSlide.vue'

/** What the class sees, 61rem by 34rem. A turn looks the same whether the child was right or not. */
const { scene, schoolClass } = defineProps<{ scene: Scene; schoolClass: SchoolClass }>()

const CAST = range(1, 7)
const LONG_NAME = 14

const child = computed(() => schoolClass.students.find(({ id }) => scene.name === 'round' && id === scene.studentId))
const name = computed(() => (child.value ? shortLabel(child.value, schoolClass.students) : ''))
const array = computed(() => {
  if (scene.name === 'teach' && scene.slide.look === 'array') return scene.slide.fact
  return scene.name === 'showMe' && scene.phase === 'answer' ? scene.fact : null
})
</script>

<template>
  <section
    class="panel slide"
    :class="scene.name === 'table' ? 'teach' : scene.name"
    aria-live="polite"
    :aria-label="$t('lesson.scene.label')"
  >
    <template v-if="array">
      <BigSum class="above-array" :fact="array" is-answered />
      <FactPicture :key="spell(array)" class="array" :fact="array" />
    </template>

    <template v-else-if="scene.name === 'teach'">
      <FlashCard
        v-if="scene.slide.look === 'story'"
        :key="scene.number"
        class="story-card"
        :fact="scene.slide.fact"
        help="stories"
      />
      <template v-else>
        <h2>{{ $t('lesson.scene.sayIt') }}</h2>
        <BigSum :fact="scene.slide.fact" :is-answered="scene.slide.look === 'answer'" />
      </template>
    </template>

    <TableSlide v-else-if="scene.name === 'table'" :slide="scene.slide" />

    <template v-else-if="scene.name === 'round'">
      <h2 v-if="child" :key="child.id" class="called" :class="{ long: name.length > LONG_NAME }">
        <AvatarIcon :avatar="child.avatar" size="10rem" />
        <span class="two-lines">{{ name }}</span>
      </h2>
      <BigSum :fact="scene.fact" :is-answered="scene.isAnswered" />
    </template>

    <template v-else-if="scene.name === 'showMe'">
      <h2 :key="scene.phase" :class="scene.phase">
        <component :is="scene.phase === 'write' ? Pencil : Hand" aria-hidden="true" />
        {{ $t(`lesson.scene.${scene.phase}`) }}
      </h2>
      <BigSum :fact="scene.fact" :is-answered="false" />
    </template>

    <EveryoneSlide v-else-if="scene.name === 'everyone'" :key="spell(scene.fact)" :scene />

    <template v-else-if="scene.name !== 'blank'">
      <h2 class="greeting two-lines">{{ $t(`lesson.scene.${scene.name}`, { name: schoolClass.name }) }}</h2>
      <div class="cast" aria-hidden="true"><AnimalNumber v-for="value in CAST" :key="value" :value /></div>
    </template>
  </section>
</template>

<style scoped>
.slide {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: var(--space-6);
  align-items: center;
  justify-content: center;
  width: 61rem;
  height: 34rem;
  padding: var(--space-4) var(--space-5);
}

.blank {
  background: black;
}

h2 {
  display: flex;
  gap: var(--space-5);
  align-items: center;
  max-width: 100%;
  min-height: 7rem;
  color: var(--teal);
  font-size: 4rem;
  line-height: 1.4;
  animation: pop var(--steady) var(--ease);
}

.show {
  padding-inline: 3rem;
  border-radius: var(--radius-pill);
  background: var(--teal);
  color: white;
  font-size: 5rem;
}

.called {
  color: var(--teal-dark);
  font-size: 5.5rem;

  &.long {
    font-size: 3.4rem;
  }

  img {
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--teal-pale);
  }
}

.greeting {
  display: -webkit-box;
  min-height: 0;
  font-size: 5rem;
  text-align: center;
  text-wrap: balance;
}

.cast {
  --animal-height: 9.5rem;
  display: flex;
  gap: var(--space-2);
}

.above-array {
  --sum-size: 4.6rem;
  margin-bottom: calc(-1 * var(--space-5));
}

.array {
  width: 100%;
  font-size: 2.1rem;
}

.slide.teach .story-card {
  width: 100%;
  height: auto;
}

.slide.teach .story-card :deep(.story) {
  height: auto;
  font-size: 2rem;
  line-height: 1.35;
}
</style>
