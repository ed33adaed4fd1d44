<script setup lang="ts">
import { Link } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { JoinInForce } from '../../../api/backups'
import { isolated } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import JoinDialog from './JoinDialog.vue'
import { undoJoins } from './verdicts'
import TopicBox from './TopicBox.vue'

const FIRST_SHOWN = 5

const { joins } = defineProps<{ joins: JoinInForce[] }>()
const emit = defineEmits<{ changed: [] }>()

const school = useSchool()
const joining = ref<JoinInForce['kind'] | null>(null)
const undoing = shallowRef<JoinInForce | null>(null)
const showsAll = ref(false)

const shown = computed(() => (showsAll.value ? joins : joins.slice(0, FIRST_SHOWN)))
const classCount = computed(() => school.classes.filter(({ isSample }) => !isSample).length)

const namesOf = ({ kept, other }: JoinInForce) => ({ kept: isolated(kept), other: isolated(other) })
const undo = ({ kind, ids }: JoinInForce) => undoJoins([{ kind, ids }], () => emit('changed'))
</script>

<template>
  <TopicBox :icon="Link" :title="$t('joins.title')" :text="$t('joins.text')">
    <table v-if="joins.length > 0" class="table">
      <tbody>
        <tr v-for="join in shown" :key="join.ids.join()">
          <td>{{ $t(`joins.${join.kind}.row`, namesOf(join)) }}</td>
          <td class="action">
            <AppButton tone="quiet" :aria-label="$t('joins.undoOf', namesOf(join))" @click="undoing = join">{{
              $t('joins.undo')
            }}</AppButton>
          </td>
        </tr>
      </tbody>
    </table>
    <AppButton v-if="shown.length < joins.length" tone="quiet" @click="showsAll = true">{{
      $t('backups.earlier.all', { n: joins.length })
    }}</AppButton>
    <template #actions>
      <AppButton @click="joining = 'students'">{{ $t('joins.students.action') }}</AppButton>
      <AppButton v-if="classCount > 1" @click="joining = 'classes'">{{ $t('joins.classes.action') }}</AppButton>
    </template>

    <JoinDialog v-if="joining" :kind="joining" @decided="emit('changed')" @close="joining = null" />
    <FormDialog
      v-if="undoing"
      :title="$t('joins.undoTitle', namesOf(undoing))"
      :action-label="$t('joins.undo')"
      :action="undo.bind(null, undoing)"
      width="34rem"
      @close="undoing = null"
    >
      <p>
        {{
          $t(`joins.${undoing.kind}.undoText`, {
            ...namesOf(undoing),
            answers: $t('copy.answerCount', undoing.answers),
          })
        }}
      </p>
    </FormDialog>
  </TopicBox>
</template>

<style scoped>
.table .action {
  padding-block: 0;
  text-align: end;
  white-space: nowrap;
}
</style>
