<script lang="ts">
const COVERED_PAGES: unknown[] = ['lesson-boards', 'lesson-summary']

/** It stays lifted while she goes straight from one covered page to another. */
let wasLifted = false
</script>

<script setup lang="ts">
import { ArrowLeft, Eye, EyeOff } from '@lucide/vue'
import { computed, ref } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import type { LessonState } from '../../../api/lessons'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { vFocus } from '../../ui/focus'
import RiverScene from '../../ui/RiverScene.vue'
import { pageBehind } from './navigation'

/** Keeps children's results out of the page while the class may be looking at it, until the teacher says not. */
const { state } = defineProps<{ state: LessonState }>()

const router = useRouter()
const isLifted = ref(wasLifted)
const isCovered = computed(() => !isLifted.value && !state.hasSecondDisplay)

onBeforeRouteLeave(({ name }) => {
  wasLifted = isLifted.value && COVERED_PAGES.includes(name)
})

void call('projector.leaveStage')
</script>

<template>
  <RiverScene v-if="isCovered">
    <section v-focus class="panel cover" tabindex="-1">
      <EyeOff class="sign" aria-hidden="true" />
      <h1>{{ $t('lesson.private.title') }}</h1>
      <p>{{ $t('lesson.private.text') }}</p>
      <div class="row">
        <AppButton large :icon="ArrowLeft" @click="router.push(pageBehind(state.lesson))">{{
          $t('common.back')
        }}</AppButton>
        <AppButton large tone="primary" :icon="Eye" @click="isLifted = true">{{ $t('lesson.private.show') }}</AppButton>
      </div>
    </section>
  </RiverScene>
  <slot v-else />
</template>

<style scoped>
.cover {
  display: grid;
  gap: var(--space-4);
  justify-items: center;
  width: 38rem;
  margin: auto;
  padding: var(--space-6);
  font-size: var(--text-l);
  text-align: center;
  text-wrap: balance;
}

.sign {
  color: var(--teal);
  font-size: 3.5rem;
}

h1 {
  font-size: var(--text-2xl);
}
</style>
