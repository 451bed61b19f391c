<!-- Each action's icon, over the key that it has now. -->
<script lang="ts">
  import type { IconName } from '#web/lib/icons/names.ts';
  import type { HotkeyAction } from '#web/lib/input/hotkeys.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';

  const ICONS: [HotkeyAction, IconName][] = [
    ['refresh', 'refresh'],
    ['freeze', 'freeze'],
    ['upgrade', 'upgrade'],
    ['retreat', 'retreat'],
    ['sell', 'funds'],
    ['ready', 'check'],
  ];
</script>

<ul>
  {#each ICONS as [action, name] (action)}
    <li><Icon {name} />{t(`ui.keys.actions.${action}`)}<KeyHint {action} /></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: space-evenly;
    width: 100%;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
  }
  li > :global(.icon) {
    color: var(--lamp);
    font-size: calc(var(--token) * 0.55);
  }
  li > :global(kbd) {
    padding: 0.25rem 0.5rem;
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-m);
  }
  @media (pointer: coarse) {
    li > :global(kbd) {
      display: none;
    }
  }
</style>
