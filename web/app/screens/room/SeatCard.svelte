<script lang="ts">
  import type { RoomState } from '#protocol/index.ts';
  import { t } from '#web/lib/text/translator.ts';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';

  interface Props {
    member: NonNullable<RoomState['seats'][number]>;
    host: boolean;
    own: boolean;
    onlevel: () => void;
    onremove?: () => void;
    onpromote?: () => void;
  }

  const { member, host, own, onlevel, onremove, onpromote }: Props = $props();
  const { seat, name, level, connected, ready } = $derived(member);
  const standing = $derived(!connected ? 'offline' : host ? 'host' : ready ? 'ready' : 'unready');
  const ICONS = { offline: 'offline', host: 'host', ready: 'check', unready: 'wait' } as const;
</script>

<li class={['paper-card', !level && standing, { own }]} data-seat={seat}>
  <SeatFace {seat} />
  <bdi class="one-line">{name}</bdi>
  {#if level}
    {const levelName = $derived(t(`ui.bot.level.${level}`))}
    <button class="level" aria-label={t('ui.bot.open', { name, level: levelName })} onclick={onlevel}>
      <b><Icon name="bot" />{levelName}<i></i></b>
    </button>
    <span class="about">{t(`ui.bot.about.${level}`)}</span>
  {:else}
    <b>
      {#if host && !connected}<span class="row"><Icon name="host" />{t('ui.room.standing.host')}</span>{/if}
      <span class="row"><Icon name={ICONS[standing]} />{t(`ui.room.standing.${standing}`)}</span>
    </b>
  {/if}
  {#if own}<small>{t('ui.common.you')}</small>{/if}
  {#if onpromote}
    {const label = $derived(t('ui.room.promote', { name }))}
    <button class="promote" aria-label={label} title={label} onclick={onpromote}><Icon name="host" /></button>
  {/if}
  {#if onremove}<CloseButton label={t('ui.room.remove', { name })} onclick={onremove} />{/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }
  .own {
    box-shadow: 0 0 0 2px var(--lamp);
  }
  .offline > :global(:first-child) {
    filter: grayscale(1) brightness(0.7);
  }
  bdi {
    padding: 0.2rem 0.3rem 0.3rem;
    font: 700 1.5rem / 1.1 var(--font-display);
    text-align: center;
  }
  b {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.3rem;
    padding: 0.3rem;
    background: var(--paper-dark);
  }
  .row {
    gap: 0.3rem;
  }
  .ready b {
    background: var(--good);
  }
  .host b {
    background: var(--lamp);
  }
  .offline b {
    background: var(--bad);
  }
  small {
    position: absolute;
    padding: 0.3rem 0.5rem;
    border-radius: 0 0 var(--radius-m);
    background: var(--ink);
    color: var(--lamp);
  }
  .promote {
    position: absolute;
    display: grid;
    place-content: center;
    width: max(var(--touch), 2.4rem);
    height: max(var(--touch), 2.4rem);
    color: var(--lamp);
  }
  .level {
    display: grid;
    align-content: center;
    min-height: var(--touch);
    background: var(--paper-dark);
    outline-offset: -3px;
  }
  .level:hover {
    text-decoration: underline;
  }
  .level b {
    align-items: center;
  }
  i {
    border: 0.3rem solid #0000;
    border-top-color: currentcolor;
    border-bottom: 0;
  }
  .about {
    padding: 0 0.3rem 0.3rem;
    background: var(--paper-dark);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }
  @media (--phone), (--below-xs) {
    .about {
      display: none;
    }
  }
  li > :global(button:not(.level)) {
    --text-soft: var(--paper);
    background: radial-gradient(var(--ink) 0.85rem, #0000 0.9rem);
  }
</style>
