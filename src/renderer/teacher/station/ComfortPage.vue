<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { CHILD_COMFORTS, COMFORTS, SUPPORTS, type Comfort } from '../../../core/comfort'
import { fullLabel } from '../../locales/format'
import { useComfort } from '../../ui/stores/comfort'
import AppSwitch from '../../ui/AppSwitch.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'

defineProps<{ schoolClass: SchoolClass }>()

const comfort = useComfort()
const hasOwn = (studentId: string, name: Comfort) => comfort.saved.students[studentId]?.includes(name) ?? false
</script>

<template>
  <div class="stack">
    <section class="box stack">
      <h2>
        {{ $t('comfort.forPc') }} <span class="quiet">{{ $t('comfort.forPcNote') }}</span>
      </h2>
      <div class="switches">
        <AppSwitch
          v-for="name in COMFORTS"
          :key="name"
          :model-value="comfort.saved.pc.includes(name)"
          :label="$t(`comfort.names.${name}`)"
          :note="$t(`comfort.notes.${name}`)"
          @update:model-value="comfort.set({ studentId: null, name, isOn: $event })"
        />
      </div>
    </section>

    <section v-if="schoolClass.students.length > 0" class="box stack">
      <h2>
        {{ $t('comfort.forChild') }} <span class="quiet">{{ $t('comfort.forChildNote') }}</span>
      </h2>
      <p v-for="name in SUPPORTS" :key="name" class="quiet">
        <strong>{{ $t(`comfort.names.${name}`) }}</strong> {{ $t(`comfort.notes.${name}`) }}
      </p>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{{ $t('comfort.child') }}</th>
            <th v-for="name in CHILD_COMFORTS" :key="name" scope="col" class="tick">
              {{ $t(`comfort.names.${name}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="student in schoolClass.students" :key="student.id">
            <th scope="row">
              <AvatarIcon :avatar="student.avatar" size="1.6rem" /> {{ fullLabel(student, schoolClass.students) }}
            </th>
            <td v-for="name in CHILD_COMFORTS" :key="name" class="tick">
              <input
                type="checkbox"
                :checked="hasOwn(student.id, name)"
                :aria-label="
                  $t('comfort.tick', {
                    comfort: $t(`comfort.names.${name}`),
                    name: fullLabel(student, schoolClass.students),
                  })
                "
                @change="comfort.set({ studentId: student.id, name, isOn: !hasOwn(student.id, name) })"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
.switches {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3) var(--space-5);
}

thead th {
  position: sticky;
  top: 0;
  background: var(--paper);
}

.table tbody :is(th, td) {
  padding-block: var(--space-1);
  overflow-wrap: anywhere;
}

.table .tick {
  width: 9.5%;
  padding-inline: var(--space-1);
  text-align: center;
}
</style>
