<!-- For a server on which only those with its key create rooms. -->
<script lang="ts">
  import type { Entry } from '#web/lib/state/entry.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';

  interface Props {
    /** The try that was refused. */
    entry: Extract<Entry, { way: 'create' }>;
    onenter: (entry: Entry) => void;
    onback: () => void;
  }

  const { entry, onenter, onback }: Props = $props();
  const wasWrong = $derived(entry.key !== undefined);
  let typed = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onenter({ ...entry, key: typed });
  }
</script>

<Dialog title={t('ui.createKey.title')} onclose={onback}>
  <form onsubmit={submit}>
    <p>{t('ui.createKey.body')}</p>
    <input
      class="well text-field large"
      type="password"
      bind:value={typed}
      required
      aria-label={t('ui.createKey.label')}
      aria-invalid={wasWrong}
      autocomplete="off"
      enterkeyhint="go"
    />
    {#if wasWrong}<p class="problem" role="alert">{t('ui.error.BAD_KEY')}</p>{/if}
    <Button type="submit" look="primary">{t('ui.lobby.create')}</Button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.7rem;
  }
  input {
    background: var(--night-800);
  }
  .problem {
    color: var(--warn);
  }
</style>
