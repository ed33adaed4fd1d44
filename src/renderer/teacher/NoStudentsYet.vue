<script setup lang="ts">
import { useRouter } from 'vue-router'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'

const router = useRouter()
</script>

<template>
  <EmptyState :title="$t('roster.emptyTitle')" :text="$t('roster.emptyText')">
    <AppButton tone="primary" @click="router.push({ name: 'roster', query: { add: 'yes' } })">{{
      $t('roster.add')
    }}</AppButton>
  </EmptyState>
</template>
