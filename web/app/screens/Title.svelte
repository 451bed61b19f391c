<script lang="ts">
  import { LIMITS } from '#protocol/constants.ts';
  import { readName } from '#protocol/player-name.ts';
  import { forgetClosedRooms, keptSeats, seatToResume, type SeatTicket } from '#web/lib/state/seats.ts';
  import { changeSettings, settings } from '#web/lib/state/settings.svelte.ts';
  import { tools } from '#web/lib/state/tools.svelte.ts';
  import StatisticsButton from '#web/features/statistics/StatisticsButton.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import Credits from '#web/lib/ui/page/Credits.svelte';
  import LanguageChoice from '#web/lib/ui/page/LanguageChoice.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import { version } from '../../../package.json';
  import KeptSeats from './KeptSeats.svelte';
  import { seatWords } from './seat-words.ts';
  import WorkshopLinks from './WorkshopLinks.svelte';

  interface Props {
    /** The code of the room whose link opened the page. */
    invitedTo: string | null;
    onplay: () => void;
    onstart: () => void;
    ondecline: () => void;
    onresume: (seat: SeatTicket) => void;
  }

  const { invitedTo, onplay, onstart, ondecline, onresume }: Props = $props();

  let seats = $state.raw(keptSeats());
  const reread = (): void => void (seats = keptSeats());
  void forgetClosedRooms().then(reread);
  const seatThere = $derived(seats.find(({ code, role }) => code === invitedTo && role === 'player'));
  const seat = $derived(invitedTo ? null : seatToResume(seats));
  let nickname = $derived(settings.nickname || (seatThere?.name ?? ''));
  let tried = $state(false);
  const read = $derived(readName(nickname));
  const problem = $derived(read.problem === 'blank' && !tried ? null : read.problem);

  /** It needs no nickname, but takes none that is wrong. */
  function play(): void {
    if (read.problem && read.problem !== 'blank') return;
    if (!read.problem) changeSettings({ nickname: read.name });
    onplay();
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    if (problem) return;
    changeSettings({ nickname: read.name });
    onstart();
  }
</script>

<svelte:window onstorage={reread} />

<Screen name="title">
  {#snippet tool()}<StatisticsButton />{/snippet}
  <div class="title">
    <h1>{t('ui.title.name')}</h1>
    <p class="tagline">{t('ui.title.tagline')}</p>
    <form class="panel" onsubmit={start}>
      {#if invitedTo}
        <h2>{t('ui.title.invited', { code: invitedTo })}</h2>
        <CloseButton label={t('ui.title.decline')} onclick={ondecline} />
      {/if}
      <label class="stack">
        <small>{t('ui.title.nickname')}</small>
        <input
          class="well text-field large"
          bind:value={nickname}
          autocomplete="nickname"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          dir="auto"
          aria-invalid={problem !== null}
        />
      </label>
      {#if problem}<p class="problem" role="alert">
          {t(`ui.title.${problem}`, { most: LIMITS.name.length })}
        </p>{/if}
      <div class="buttons">
        {#if invitedTo}
          <Button type="submit" size="large" look="primary">
            {t(seatThere ? 'ui.title.resume' : 'ui.lobby.join')}
          </Button>
        {:else if seat}
          <Button size="large" look="primary" onclick={() => onresume(seat)}>{t('ui.title.resume')}</Button>
          <Button onclick={play}>{t('ui.title.play')}</Button>
          <Button type="submit">{t('ui.title.start')}</Button>
        {:else}
          <Button size="large" look="primary" onclick={play}>{t('ui.title.play')}</Button>
          <Button type="submit" look="frost">{t('ui.title.start')}</Button>
          <Button onclick={() => (tools.open = 'transfer')}>{t('ui.settings.transfer')}</Button>
        {/if}
      </div>
      {#if seatThere}
        <p class="note small-print">{t('ui.title.seated', { name: seatThere.name })}</p>
      {:else if seat}
        <div class="seats row loose">
          <p class="note small-print">{seatWords(seat)}</p>
          {#if seats.length > 1}<KeptSeats {seats} {onresume} />{/if}
        </div>
      {:else if !invitedTo}
        <p class="note small-print about-play">{t('ui.title.playNote')}</p>
      {/if}
    </form>
  </div>
  <WorkshopLinks />
  <div class="language"><LanguageChoice compact /></div>
  <footer>
    <p>{t('ui.credits.version', { version })}</p>
    <Credits />
  </footer>
</Screen>

<style>
  /* The "?" would be the title's only heavy letter, and cost it a font of 23 KB. */
  :global([data-screen='title'] .tools > button.square) {
    font-weight: 600;
  }
  .title {
    display: grid;
    justify-items: center;
    margin-bottom: 5vh;
  }
  h1 {
    color: var(--lamp);
    font-size: min(11rem, 25vh, 24vw);
    line-height: 0.95;
    -webkit-text-stroke: 0.09em var(--ink);
    paint-order: stroke;
    filter: drop-shadow(0 0.05em 0 var(--ink)) drop-shadow(0 0 0.3em #ff8a2b70);
  }
  .tagline {
    margin: 0.2rem 8px 4vh;
    padding: 0.2rem 1.1rem 0.35rem;
    border-radius: var(--radius-pill);
    background: #141428c8;
    font: 700 1.6rem / 1.1 var(--font-display);
    text-align: center;
  }
  h2 {
    color: var(--lamp);
    font-size: 1.5rem;
  }
  form {
    position: relative;
    display: grid;
    gap: 0.8rem;
    width: min(max(29rem, 360px), 100vw - 16px);
    padding: 1.1rem 1.2rem 1.3rem;
  }
  .note {
    overflow-wrap: anywhere;
    text-align: center;
  }
  .seats > p {
    flex: auto;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .buttons > :global(.large) {
    flex: auto;
  }
  .language {
    position: absolute;
    top: var(--edge);
    right: var(--edge);
  }
  footer {
    position: absolute;
    right: var(--edge);
    bottom: var(--edge);
    max-width: calc(100% - 120px);
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius-m);
    background: #141428c8;
    color: var(--text-soft);
    font-size: var(--text-xs);
    text-align: end;
  }
  @media (--below-xs) {
    footer {
      bottom: calc(2 * var(--edge) + 44px);
    }
  }
  @media (--phone) {
    .about-play {
      display: none;
    }
  }
</style>
