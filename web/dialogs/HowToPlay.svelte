<script lang="ts">
  import type { IconName } from '#web/icons/names.ts';
  import { HOTKEYS } from '#web/input/hotkeys.ts';
  import { t } from '#web/text/translator.ts';
  import Button from '#web/ui/Button.svelte';
  import Dialog from '#web/ui/Dialog.svelte';
  import Icon from '#web/ui/Icon.svelte';
  import KeyCap from '#web/ui/KeyCap.svelte';

  const { onclose, oncodex }: { onclose: () => void; oncodex: () => void } = $props();

  const TOPICS: Record<string, IconName> = {
    goal: 'lp',
    shop: 'funds',
    place: 'place',
    merge: 'upgrade',
    bonds: 'bonds',
    contingency: 'card',
    team: 'team',
    unite: 'help',
    watch: 'watch',
    leader: 'leader',
    away: 'bot',
    pace: 'speed',
  };
</script>

<Dialog title={t('ui.help.title')} wide {onclose}>
  <Button onclick={oncodex}><Icon name="codex" />{t('ui.help.codex')}</Button>
  <ol>
    {#each Object.entries(TOPICS) as [topic, icon] (topic)}
      <li class="well">
        <h3><Icon name={icon} />{t(`ui.help.${topic}.title`)}</h3>
        <p>{t(`ui.help.${topic}.body`)}</p>
      </li>
    {/each}
  </ol>
  <ul>
    {#each Object.entries(HOTKEYS) as [action, key] (action)}
      <li><KeyCap name={key} />{t(`ui.help.keys.${action}`)}</li>
    {/each}
  </ul>
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.6rem;
  }
  ol li {
    padding: 0.8rem 0.9rem;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: 0.4rem;
    font-size: 1.5rem;
  }
  h3 :global(.icon) {
    color: var(--lamp);
  }
  p {
    color: var(--text-soft);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 1.4rem;
  }
  li :global(kbd) {
    margin-right: 0.4rem;
    background: var(--paper);
    color: var(--ink);
  }
  @media (pointer: coarse) {
    ul {
      display: none;
    }
  }
</style>
