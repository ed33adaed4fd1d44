<script setup lang="ts">
import { renderSVG } from 'uqr'
import { computed } from 'vue'

/** Sized in ems, so that the same card serves the desk and the board. */
const { url, code } = defineProps<{ url: string; code: string }>()

const address = computed(() => new URL(url).host)
const picture = computed(
  () => `data:image/svg+xml,${encodeURIComponent(renderSVG(`${url}/?code=${code}`, { border: 3 }))}`,
)
</script>

<template>
  <div class="steps">
    <dl>
      <dt>{{ $t('roomDesk.goTo') }}</dt>
      <dd dir="ltr">{{ address }}</dd>
      <dt>{{ $t('roomDesk.typeCode') }}</dt>
      <dd class="code" dir="ltr">
        <span>{{ code.slice(0, code.length / 2) }}</span>
        <span>{{ code.slice(code.length / 2) }}</span>
      </dd>
    </dl>
    <img :src="picture" :alt="$t('roomDesk.qrCode')" />
  </div>
</template>

<style scoped>
.steps {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: space-between;
  width: 100%;
}

dt {
  color: var(--ink-soft);
}

dd {
  color: var(--teal-dark);
  font-size: 1.9em;
  font-weight: bold;
  line-height: 1.15;
}

dd + dt {
  margin-top: 0.4em;
}

.code {
  display: flex;
  gap: 0.35em;
  font-size: 3em;
  letter-spacing: 0.05em;
}

img {
  width: 9.5em;
}
</style>
