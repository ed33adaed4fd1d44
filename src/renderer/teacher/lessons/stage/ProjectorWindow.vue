<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useSchool } from '../../../ui/stores/school'
import RiverScene from '../../../ui/RiverScene.vue'
import { useRoomOnWall } from '../../room/room-status'
import RoomWall from '../../room/RoomWall.vue'
import { followLesson } from './follow-lesson'
import SceneSlide from './SceneSlide.vue'

/** The children's view, in a window of its own on the second display. */
const school = useSchool()
const projection = followLesson(useRouter())
const schoolClass = computed(() => projection.value && school.classWithId(projection.value.classId))
const room = useRoomOnWall()
</script>

<template>
  <RoomWall
    v-if="room && room.classId === projection?.classId && projection.scene.name === 'welcome'"
    :room
    :wall="room.wall"
  />
  <RiverScene
    v-else
    class="wall"
    :class="{ dark: projection?.scene.name === 'blank' }"
    far-bank="11rem"
    near-bank="7rem"
  >
    <SceneSlide v-if="projection && schoolClass" :scene="projection.scene" :school-class />
  </RiverScene>
</template>

<style scoped>
.wall {
  align-items: center;
  justify-content: center;
  cursor: none;
}

.dark::after {
  content: '';
  position: absolute;
  inset: 0;
  background: black;
}

/* A wide projector has room to spare. */
@media (min-aspect-ratio: 3 / 2) {
  .slide {
    zoom: 1.08;
  }
}

@media (min-aspect-ratio: 17 / 10) {
  .slide {
    zoom: 1.2;
  }
}
</style>
