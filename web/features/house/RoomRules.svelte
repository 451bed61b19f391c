<!-- In the room: the house rules, and the names of the handicaps that its depth brings. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import { resolveRuleset, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
  import HouseChanges from './HouseChanges.svelte';

  const { room }: { room: RoomState } = $props();
  // The room has a button that names the format.
  const house = $derived({ ...room.house, format: STANDARD_HOUSE.format });
</script>

<HouseChanges {house} handicaps={resolveRuleset(content, room).handicaps} />
