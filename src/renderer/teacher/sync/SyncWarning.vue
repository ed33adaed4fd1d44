<script setup lang="ts">
import { Server, ServerOff } from '@lucide/vue'
import { computed } from 'vue'
import type { ProblemCode } from '../../../api/problem'
import AppButton from '../../ui/AppButton.vue'
import { useSyncStatus } from './status'

/** These come and go, as for a laptop at home, and are worth a word only once they have lasted. */
// prettier-ignore
const PASSING: ProblemCode[] = [
  'serverDown', 'serverNotFound', 'serverSilent', 'serverStopped', 'serverBusy', 'linkCut', 'syncOvertaken', 'busy',
]
const LASTED_MS = 86_400_000

/** The rest of the news needs nothing of her, and waits on the Backups page. */
const WORTH_READING: ProblemCode[] = ['syncBroughtDoubles', 'serverRestored', 'serverUpgraded']

const status = useSyncStatus()

const kind = computed(() => {
  const { trouble, syncedMs, news = [] } = status.value ?? {}
  if (trouble && (!PASSING.includes(trouble.code) || Date.now() - (syncedMs ?? 0) > LASTED_MS)) return 'trouble'
  return news.some(({ code }) => WORTH_READING.includes(code)) ? 'news' : null
})
</script>

<template>
  <section v-if="kind && $route.name !== 'safekeeping'" class="banner" :aria-label="$t('sync.banner.name')">
    <component :is="kind === 'trouble' ? ServerOff : Server" aria-hidden="true" />
    <p>{{ $t(`sync.banner.${kind}`) }}</p>
    <AppButton @click="$router.push({ name: 'safekeeping' })">{{
      $t(kind === 'trouble' ? 'sync.banner.open' : 'sync.banner.read')
    }}</AppButton>
  </section>
</template>

<style scoped>
.banner {
  margin-bottom: var(--space-3);
}
</style>
