<!-- `#replays` is the library, and `#replays/<id>` one replay. A round and a field may follow the id. -->
<script lang="ts">
  import LoadFailed from '#web/dialogs/LoadFailed.svelte';
  import Loading from '#web/screens/Loading.svelte';
  import { openPage } from '#web/state/route.svelte.ts';

  import Library from './Library.svelte';
  import { loadReplay } from './store.ts';

  const { detail }: { detail: string } = $props();
  const [id = '', round, fieldId] = $derived(detail.split('/'));
</script>

{#if id}
  {#await Promise.all([loadReplay(id), import('./Viewer.svelte')])}
    <Loading oncancel={() => openPage('replays')} />
  {:then [read, viewer]}
    {#if 'value' in read}
      {#key detail}
        <viewer.default {id} replay={read.value} start={{ round: Number(round), fieldId }} />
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
