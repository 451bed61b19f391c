<script lang="ts">
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import { copyInvitation } from '#web/lib/state/copy-invitation.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { code }: { code: string } = $props();
  let open = $state(false);

  /** The dialog has the link in a field, from which it can be copied by hand. */
  async function copyLink(): Promise<void> {
    if (!(await copyInvitation('link', code))) open = true;
  }
</script>

<div class="row">
  <Button onclick={copyLink}><Icon name="copy" />{t('ui.room.copyLink')}</Button>
  <Button look="frost" onclick={() => (open = true)}><Icon name="team" />{t('ui.room.inviteButton')}</Button>
</div>
{#if open}
  <LazyDialog
    title={t('ui.room.inviteButton')}
    load={() => import('./InviteDialog.svelte')}
    props={{ code, onclose: () => (open = false) }}
  />
{/if}

<style>
  div {
    margin-left: auto;
  }
  /* The dialog has the same button. */
  @media (--small-phone) {
    div > :global(:first-child) {
      display: none;
    }
  }
</style>
