<script setup lang="ts">
import { computed } from 'vue'
import type { Adapter, OpenRoom } from '../../../api/room'
import { t } from '../../locales'

const { adapters, host, room } = defineProps<{ adapters: Adapter[]; host: string; room: OpenRoom | null }>()
const emit = defineEmits<{ choose: [address: string] }>()

const CAUSES = ['firewall', 'publicNetwork', 'otherWifi', 'proxy'] as const

const adapter = computed(() => adapters.find(({ address }) => address === host))
const news = computed(() => {
  if (!adapter.value) return { text: t('roomDesk.network.gone'), isBad: true }
  if (adapter.value.isThisPcOnly) return { text: t('roomDesk.network.thisPcOnly'), isBad: true }
  return (
    room && { text: t(room.hasBeenReached ? 'roomDesk.network.reached' : 'roomDesk.network.notReached'), isBad: false }
  )
})

const nameOf = ({ name, address, isThisPcOnly }: Adapter) =>
  t('roomDesk.network.adapter', { name: isThisPcOnly ? t('roomDesk.network.loopback') : name, address })

function choose({ target }: Event) {
  if (target instanceof HTMLSelectElement) emit('choose', target.value)
}
</script>

<template>
  <section class="box stack">
    <div class="row">
      <label class="row">
        <strong>{{ $t('roomDesk.network.label') }}</strong>
        <select :value="host" @change="choose">
          <option v-for="one in adapters" :key="one.address" :value="one.address">{{ nameOf(one) }}</option>
        </select>
      </label>
      <p role="status" :class="{ warning: news?.isBad }">{{ news?.text }}</p>
    </div>
    <details>
      <summary>{{ $t('roomDesk.network.help') }}</summary>
      <dl>
        <template v-for="cause in CAUSES" :key="cause">
          <dt>{{ $t(`roomDesk.network.${cause}.name`) }}</dt>
          <dd>{{ $t(`roomDesk.network.${cause}.text`) }}</dd>
        </template>
      </dl>
    </details>
  </section>
</template>

<style scoped>
summary {
  color: var(--teal);
  font-weight: bold;
  cursor: pointer;
}

dl {
  max-width: 52rem;
}

dt {
  margin-top: var(--space-2);
  font-weight: bold;
}
</style>
