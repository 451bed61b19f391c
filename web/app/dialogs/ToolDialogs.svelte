<!-- They stand apart from the screens, so that one opened while loading outlasts the wait. -->
<script lang="ts">
  import type { Entry } from '#web/lib/state/entry.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { closeTool, tools } from '#web/lib/state/tools.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import HowToPlay from './HowToPlay.svelte';
  import LazyDialog from './LazyDialog.svelte';
  import Question from './Question.svelte';
  import Settings from './Settings.svelte';

  const { session, onenter }: { session: Session | null; onenter: (entry: Entry) => void } = $props();
  const loadTransfer = () => import('#web/features/transfer/Transfer.svelte');
  const loadCodex = () => import('#web/features/codex/Codex.svelte');
</script>

{#if tools.open === 'settings'}
  <Settings onclose={closeTool} />
{:else if tools.open === 'help'}
  <HowToPlay onclose={closeTool} oncodex={() => (tools.open = 'codex')} />
{:else if tools.open === 'codex'}
  <LazyDialog title={t('ui.common.codex')} load={loadCodex} props={{ onclose: closeTool }} />
{:else if tools.open === 'transfer'}
  <LazyDialog
    title={t('ui.settings.transfer')}
    load={loadTransfer}
    props={{ session, onenter, onclose: closeTool }}
  />
{/if}
<Question />
