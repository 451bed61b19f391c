<!-- They stand apart from the screens, so that one opened while loading outlasts the wait. -->
<script lang="ts">
  import LazyCodex from '#web/features/codex/LazyCodex.svelte';
  import { closeTool, tools } from '#web/lib/state/tools.svelte.ts';
  import HowToPlay from './HowToPlay.svelte';
  import Question from './Question.svelte';
  import Settings from './Settings.svelte';
</script>

{#if tools.open === 'settings'}
  <Settings onclose={closeTool} />
{:else if tools.open === 'help'}
  <HowToPlay onclose={closeTool} oncodex={() => (tools.open = 'codex')} />
{:else if tools.open === 'codex'}
  <LazyCodex onclose={closeTool} />
{/if}
<Question />
