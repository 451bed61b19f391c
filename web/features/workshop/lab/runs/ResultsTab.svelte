<script lang="ts">
  import { getLab } from '../lab-state.svelte.ts';
  import RunResult from './RunResult.svelte';
  import SeedSpread from './SeedSpread.svelte';

  const lab = getLab();
</script>

{#each lab.spreadLeads ? [SeedSpread, RunResult] : [RunResult, SeedSpread] as Part (Part)}<Part />{/each}
