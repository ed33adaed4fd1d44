<script setup lang="ts">
import { Copy, FileUp, FolderOpen, History, Server, Sprout } from '@lucide/vue'
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import type { ProblemCode } from '../../../api/problem'
import type { Look, Source } from '../../../api/backups'
import { call } from '../../bridge'
import { t } from '../../locales'
import { unlockDesk } from '../lock/unlock'
import { useAttempt } from '../../ui/attempt'
import FormDialog from '../../ui/FormDialog.vue'
import { useLoaded } from '../../ui/loaded'
import ConnectDialog from '../sync/ConnectDialog.vue'
import CopyDialog from './CopyDialog.vue'

/** The ways to data that is elsewhere: at a first launch, or when the data here will not open, for that `cause`. */
const { cause } = defineProps<{ cause?: ProblemCode }>()
const emit = defineEmits<{ found: [] }>()

const hasBackups = useLoaded(() => call('rescue.hasBackups').catch(() => false))
const look = shallowRef<Look | null>(null)
const isStartingAfresh = ref(false)
const isConnecting = ref(false)
const isAsking = computed(() => look.value !== null || isStartingAfresh.value || isConnecting.value)
const { failure, attempt } = useAttempt()

/** The PIN is asked for once for each way, and holds again as soon as that way has ended. */
const lockAgain = () => call('lock.lock')
const asTeacher = (take: () => unknown) =>
  attempt(async () => {
    if (!(await unlockDesk({ hasData: cause === undefined }))) return
    try {
      await take()
    } finally {
      if (!isAsking.value) await lockAgain()
    }
  })
watch(isAsking, (isOpen) => isOpen || lockAgain())
onUnmounted(lockAgain)

async function lookIn(source: Source) {
  look.value = await call('rescue.look', source)
}

async function openFolder() {
  if (await call('rescue.open', { title: t('existing.chooseFolder') })) emit('found')
}

async function carryOnAfter(route: 'rescue.startAfresh' | 'rescue.ownCopy') {
  await call(route)
  emit('found')
}

const ways = computed(() => {
  if (cause === 'openOnAnotherPc') {
    return [{ name: 'ownCopy', icon: Copy, take: () => attempt(() => carryOnAfter('rescue.ownCopy')) }]
  }
  const isReplaceable = cause === undefined || cause === 'damagedData' || cause === 'foreignData'
  return [
    {
      name: 'lastGood',
      icon: History,
      take: () => lookIn({ from: 'lastGood' }),
      isOffered: hasBackups.value && (isReplaceable || cause === 'dataGone'),
    },
    {
      name: 'file',
      icon: FileUp,
      take: () => lookIn({ from: 'file', title: t('backups.earlier.choose') }),
      isOffered: isReplaceable,
    },
    { name: 'folder', icon: FolderOpen, take: openFolder, isOffered: true },
    { name: 'server', icon: Server, take: () => (isConnecting.value = true), isOffered: cause === undefined },
    {
      name: 'afresh',
      icon: Sprout,
      take: () => (isStartingAfresh.value = true),
      isOffered: cause !== undefined && (isReplaceable || cause === 'dataGone'),
    },
  ]
    .filter(({ isOffered }) => isOffered)
    .map((way) => ({ ...way, take: () => asTeacher(way.take) }))
})
</script>

<template>
  <div v-if="hasBackups !== null" class="stack ways">
    <button v-for="{ name, icon, take } in ways" :key="name" type="button" class="way" :class="name" @click="take">
      <component :is="icon" aria-hidden="true" />
      <span>
        <strong>{{ $t(`existing.${name}`) }}</strong>
        <span class="quiet">{{ $t(`existing.${name}Text`) }}</span>
      </span>
    </button>
    <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
    <CopyDialog v-if="look" :look is-rescue @done="emit('found')" @close="look = null" />
    <ConnectDialog v-if="isConnecting" @connected="emit('found')" @close="isConnecting = false" />
    <FormDialog
      v-if="isStartingAfresh"
      :title="$t('existing.afreshTitle')"
      :action-label="$t('existing.afreshAction')"
      :action="() => carryOnAfter('rescue.startAfresh')"
      @close="isStartingAfresh = false"
    >
      <p>{{ $t(cause === 'dataGone' && !hasBackups ? 'existing.afreshWhyGone' : 'existing.afreshWhy') }}</p>
    </FormDialog>
  </div>
</template>

<style scoped>
.ways {
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

.way {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-m);
  text-align: start;

  &:hover,
  &.lastGood,
  &.ownCopy {
    border-color: var(--teal);
    background: var(--teal-pale);
  }

  > span {
    display: grid;
  }

  svg {
    color: var(--teal);
    font-size: var(--text-l);
  }
}
</style>
