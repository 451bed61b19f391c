<script lang="ts">
  import { text } from '#sim/text.ts';
  import { invitationLink, isLoopback } from '#web/lib/state/invitation.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { copyText } from '#web/lib/ui/clipboard.ts';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { code }: { code: string } = $props();
  const link = $derived(invitationLink(location.origin, code));

  async function copy(what: 'code' | 'link'): Promise<void> {
    if (!(await copyText(what === 'code' ? code : link))) toasts.show('warn', text('ui.room.copyFailed'));
    else if (what === 'link' && isLoopback(location.hostname)) toasts.show('warn', text('ui.room.loopback'));
    else toasts.show('info', text(`ui.room.copied.${what}`));
  }
</script>

<div>
  <input class="well" readonly value={link} aria-label={t('ui.room.link')} />
  <Button look="frost" onclick={() => copy('link')}><Icon name="copy" />{t('ui.room.copyLink')}</Button>
  <Button onclick={() => copy('code')}>{t('ui.room.copyCode')}</Button>
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 0.8rem;
    border: 0;
    color: var(--text-soft);
    font: 600 max(16px, 1.05rem) var(--font-ui);
    text-overflow: ellipsis;
  }
</style>
