<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  let typed = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void desk.signIn(typed);
  }
</script>

<section>
  <p>{t('admin.key.body')}</p>
  <form class="row" onsubmit={submit}>
    <input
      class="well text-field"
      type="password"
      bind:value={typed}
      required
      aria-label={t('admin.key.label')}
      autocomplete="current-password"
      enterkeyhint="go"
    />
    <Button type="submit" look="primary">{t('admin.key.open')}</Button>
  </form>
</section>

<style>
  input {
    flex: auto;
  }
</style>
