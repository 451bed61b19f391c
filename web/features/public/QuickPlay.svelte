<!-- Asks the directory for a place, and enters its room. -->
<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import Loading from '#web/app/screens/Loading.svelte';
  import type { Entry, QuickWish } from '#web/lib/state/entry.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { holdPlace, type Problem } from './directory-api.ts';

  interface Props {
    wish: QuickWish;
    onenter: (entry: Entry) => void;
    onback: () => void;
  }

  const { wish, onenter, onback }: Props = $props();
  let problem = $state<Problem | null>(null);
  let hasLeft = false;

  async function seek(): Promise<void> {
    problem = null;
    const answer = await holdPlace(wish);
    if (hasLeft) return;
    if (typeof answer === 'string') problem = answer;
    else onenter({ way: 'join', name: settings.nickname, code: answer.code, quick: wish });
  }

  onMount(seek);
  onDestroy(() => (hasLeft = true));
</script>

{#if problem}
  <Dialog title={t('ui.public.quickFailed')} onclose={onback}>
    <p>{t(`ui.public.problem.${problem}`)}</p>
    {#snippet actions()}
      <Button onclick={onback}>{t('ui.common.back')}</Button>
      <Button look="primary" onclick={seek}>{t('ui.common.retry')}</Button>
    {/snippet}
  </Dialog>
{:else}
  <Loading oncancel={onback} />
{/if}
