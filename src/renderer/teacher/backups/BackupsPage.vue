<script setup lang="ts">
import { FolderOpen, History, ShieldCheck, TriangleAlert } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { JoinInForce, LikelyMatch, Look, Safekeeping, Source } from '../../../api/backups'
import { call } from '../../bridge'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import ConnectDialog from '../sync/ConnectDialog.vue'
import ServerBox from '../sync/ServerBox.vue'
import { useSyncStatus } from '../sync/status'
import BackupList from './BackupList.vue'
import CopyDialog from './CopyDialog.vue'
import JoinsBox from './JoinsBox.vue'
import LikelyMatches from './LikelyMatches.vue'
import MergeBox from './MergeBox.vue'
import PlaceBox from './PlaceBox.vue'
import TopicBox from './TopicBox.vue'
import { whenText } from './wording'

const school = useSchool()
const state = shallowRef<Safekeeping | null>(null)
const matches = shallowRef<LikelyMatch[]>([])
const joins = shallowRef<JoinInForce[]>([])
const opened = shallowRef<Look | null>(null)
const sync = useSyncStatus()
const isConnecting = ref(false)
const mergeBox = useTemplateRef('mergeBox')

const hasClass = computed(() => school.classes.some(({ isSample }) => !isSample))

const headline = computed(() => {
  const { trouble, backups = [] } = state.value ?? {}
  const latest = backups.find(({ reason }) => reason !== 'damaged')
  if (trouble) return { title: t('backups.trouble'), text: t(`problems.${trouble.code}`, trouble.values) }
  if (latest) return { title: t('backups.safe'), text: t('backups.safeText', { when: whenText(latest.timeMs) }) }
  return { title: t(hasClass.value ? 'backups.first' : 'backups.none'), text: t('backups.noneText') }
})

async function load() {
  state.value = await call('backups.describe')
  // The way to restore must be shown even if the data is too damaged for this.
  matches.value = await call('matches.list').catch(() => [])
  joins.value = await call('joins.list').catch(() => [])
}

async function catchUp() {
  await load()
  await call('backups.catchUp')
  await load()
}

async function look(source: Source) {
  opened.value = await call('copies.look', source)
}

function mergeInstead() {
  opened.value = null
  return mergeBox.value?.start({ from: 'lookedAt' })
}

async function move(title: string | null) {
  if (!(await call('folder.move', { title }))) return
  useNotices().tell(t('backups.folder.moved'))
  await load()
}

// A sync may bring children who are here already.
watch(() => sync.value?.news.length ?? 0, load)

void catchUp()
</script>

<template>
  <div v-if="state" class="stack">
    <h1>{{ $t('backups.title') }}</h1>
    <section class="box headline" :class="{ troubled: state.trouble }" aria-live="polite">
      <component :is="state.trouble ? TriangleAlert : ShieldCheck" class="mark" aria-hidden="true" />
      <div>
        <h2>{{ headline.title }}</h2>
        <p>{{ headline.text }}</p>
      </div>
      <AppButton
        v-if="state.trouble?.code === 'damagedData'"
        class="push"
        tone="primary"
        @click="look({ from: 'lastGood' })"
        >{{ $t('existing.lastGood') }}</AppButton
      >
    </section>
    <ServerBox v-if="sync" :status="sync" @connect="isConnecting = true" />
    <LikelyMatches :matches @decided="load" />

    <div class="topics">
      <PlaceBox kind="stick" :place="state.stick" @changed="load" />
      <MergeBox ref="mergeBox" :has-second-folder="state.second?.isReachable ?? false" @changed="load" />
      <PlaceBox kind="second" :place="state.second" @changed="load" />
      <TopicBox :icon="FolderOpen" :title="$t('backups.folder.title')" :text="$t('backups.folder.text')">
        <p class="quiet">{{ state.dataDir }}</p>
        <template #actions>
          <AppButton @click="move($t('backups.folder.choose'))">{{ $t('backups.folder.move') }}</AppButton>
          <AppButton v-if="state.canGoPortable" @click="move(null)">{{ $t('backups.folder.beside') }}</AppButton>
          <AppButton tone="quiet" @click="call('folder.show')">{{ $t('backups.folder.show') }}</AppButton>
        </template>
      </TopicBox>
    </div>

    <ServerBox v-if="sync === null" :status="null" @connect="isConnecting = true" />
    <JoinsBox v-if="hasClass" :joins @changed="load" />

    <TopicBox :icon="History" :title="$t('backups.earlier.title')" :text="$t('backups.earlier.text')">
      <BackupList :backups="state.backups" @look="look({ from: 'list', path: $event })" />
      <template #actions>
        <AppButton @click="look({ from: 'file', title: $t('backups.earlier.choose') })">{{
          $t('backups.earlier.file')
        }}</AppButton>
      </template>
    </TopicBox>

    <ConnectDialog v-if="isConnecting" @connected="load" @close="isConnecting = false" />
    <CopyDialog v-if="opened" :look="opened" @done="load" @merge-instead="mergeInstead" @close="opened = null" />
  </div>
</template>

<style scoped>
.headline {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  border-color: var(--leaf);
  background: var(--leaf-pale);
  overflow-wrap: anywhere;

  .mark {
    width: 2.4rem;
    height: 2.4rem;
    color: var(--leaf);
  }
}

.troubled {
  border-color: var(--berry);
  background: var(--berry-pale);

  .mark {
    color: var(--berry);
  }
}

.topics {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
}
</style>
