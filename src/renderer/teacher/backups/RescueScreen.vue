<script setup lang="ts">
import { computed } from 'vue'
import { Problem } from '../../../api/problem'
import { describeFailure } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import RiverScene from '../../ui/RiverScene.vue'
import ExistingData from './ExistingData.vue'

const { error } = defineProps<{ error: unknown }>()
defineEmits<{ retry: [] }>()

const cause = computed(() => (error instanceof Problem ? error.data.code : 'unexpected'))
</script>

<template>
  <RiverScene>
    <section class="panel stack rescue">
      <div class="stack" role="alert">
        <h1>{{ $t('app.cannotOpen') }}</h1>
        <p>{{ cause === 'damagedData' ? $t('existing.damaged') : describeFailure(error) }}</p>
        <p v-if="cause === 'openOnAnotherPc'">{{ $t('existing.closeItThere') }}</p>
        <p v-else>
          <strong>{{ $t('existing.fetchTeacher') }}</strong>
        </p>
      </div>
      <ExistingData :key="cause" :cause @found="$emit('retry')" />
      <AppButton
        v-if="cause !== 'openOnAnotherPc'"
        class="push"
        :tone="cause === 'damagedData' ? 'plain' : 'primary'"
        @click="$emit('retry')"
        >{{ $t('common.tryAgain') }}</AppButton
      >
    </section>
  </RiverScene>
</template>

<style scoped>
.rescue {
  width: 38rem;
  margin: auto;
  overflow-wrap: anywhere;
}
</style>
