<!-- In the room: the house rules, and the names of the handicaps that its depth brings. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import HouseChanges from './HouseChanges.svelte';

  const { room }: { room: RoomState } = $props();
  const { house, difficulty } = $derived(room);
</script>

<HouseChanges {house} handicaps={content.handicaps[difficulty].slice(0, house.depth)} />
