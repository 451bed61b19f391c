<!-- They stand apart from the screens, so that one opened while loading outlasts the wait. -->
<script lang="ts">
  import { closeTool, tools } from '#web/lib/state/tools.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import HowToPlay from './HowToPlay.svelte';
  import LazyDialog from './LazyDialog.svelte';
  import Question from './Question.svelte';
  import Settings from './Settings.svelte';

  const loadCodex = () => import('#web/features/codex/Codex.svelte');
</script>

{#if tools.open === 'settings'}
  <Settings onclose={closeTool} />
{:else if tools.open === 'help'}
  <HowToPlay onclose={closeTool} oncodex={() => (tools.open = 'codex')} />
{:else if tools.open === 'codex'}
  <LazyDialog title={t('ui.common.codex')} load={loadCodex} props={{ onclose: closeTool }} />
{/if}
<Question />
