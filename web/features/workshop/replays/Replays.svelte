<!-- `#replays` is the library, and `#replays/<id>` one replay. A round and a field may follow the id. -->
<script lang="ts">
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import Loading from '#web/app/screens/Loading.svelte';
  import { openPage } from '#web/lib/state/route.svelte.ts';

  import Library from './Library.svelte';
  import { loadReplay, ownSeatIn } from './store.ts';

  const { detail }: { detail: string } = $props();
  const [id = '', round, fieldId] = $derived(detail.split('/'));
</script>

{#if id}
  {#await Promise.all( [loadReplay(id), ownSeatIn(id), import('./viewer/Viewer.svelte'), import('./viewer/load-rules.ts')] )}
    <Loading oncancel={() => openPage('replays')} />
  {:then [read, ownSeat, viewer, { loadRules }]}
    {#if 'value' in read}
      {#key detail}
        {#await loadRules(read.value)}
          <Loading oncancel={() => openPage('replays')} />
        {:then rulesFor}
          <viewer.default
            {id}
            replay={read.value}
            {rulesFor}
            {ownSeat}
            start={{ round: Number(round), fieldId }}
          />
        {:catch}
          <LoadFailed />
        {/await}
      {/key}
    {:else}
      <Library problem={read.problem} />
    {/if}
  {:catch}
    <LoadFailed />
  {/await}
{:else}
  <Library />
{/if}
