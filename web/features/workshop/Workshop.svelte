<!-- Replays, the lab and the stage editor. Each page loads when it is first opened. -->
<script lang="ts">
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import Loading from '#web/app/screens/Loading.svelte';
  import { leaveWorkshop, type Route } from '#web/lib/state/route.svelte.ts';

  const PAGES = {
    replays: () => import('./replays/Replays.svelte'),
    lab: () => import('./lab/Lab.svelte'),
    stages: () => import('./stages/Editor.svelte'),
  };

  const { route }: { route: Route } = $props();
  const { page, detail } = $derived(route);
</script>

{#await PAGES[page]()}
  <Loading oncancel={leaveWorkshop} />
{:then loaded}
  <loaded.default {detail} />
{:catch}
  <LoadFailed />
{/await}
