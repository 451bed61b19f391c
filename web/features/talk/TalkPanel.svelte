<script lang="ts" module>
  export type TalkTab = 'chat' | 'phrases' | 'emotes' | 'mute';
</script>

<script lang="ts">
  import type { ClientMessage } from '#protocol/index.ts';
  import PhrasesOnly from '#web/features/public/PhrasesOnly.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import { rememberFocus } from '#web/lib/ui/focus.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Switch from '#web/lib/ui/Switch.svelte';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import { float } from '#web/lib/ui/floating.ts';
  import ChatField from './ChatField.svelte';
  import ChatLog from './ChatLog.svelte';
  import EmotePicker from './EmotePicker.svelte';
  import MuteList from './MuteList.svelte';
  import PhrasePicker from './PhrasePicker.svelte';
  import { followKeyboard } from './screen-keyboard.ts';

  interface Props {
    session: Session;
    draft: string;
    tab: TalkTab;
  }

  let { session, draft = $bindable(), tab = $bindable() }: Props = $props();
  const { talk, room } = $derived(session);
  /** Emotes and pings are shown on the board's screen, and only players send them. */
  const atBoard = $derived(talk.reveal !== null && !session.spectating);
  const tabs = $derived<TalkTab[]>(
    atBoard ? ['chat', 'phrases', 'emotes', 'mute'] : ['chat', 'phrases', 'mute'],
  );
  let field = $state<ChatField>();
  let panel: HTMLElement;

  export const focusField = (): void => field?.focus();
  const close = (): void => void (talk.open = false);

  // svelte-ignore state_referenced_locally
  if (talk.unreadCount > 0) tab = 'chat';
  $effect(() => {
    if (!tabs.includes(tab)) tab = 'chat';
    if (tab === 'chat' && talk.unreadCount > 0) talk.markRead();
  });

  function show(element: HTMLElement): () => void {
    const returnFocus = rememberFocus();
    // On a phone, a focused field would cover the lines with the keyboard.
    const first = matchMedia('(pointer: coarse)').matches ? null : element.querySelector('.text-field');
    (first instanceof HTMLElement ? first : element).focus();
    return returnFocus;
  }

  function closeIfOutside({ target }: PointerEvent): void {
    if (target instanceof Element && !panel.contains(target) && !target.closest('[data-talk]')) close();
  }

  function sendAndClose(message: ClientMessage): void {
    close();
    void session.ask(message);
  }

  /** The button that asks for them goes, and would take the focus with it. */
  function showPhrases(): void {
    tab = 'phrases';
    panel.focus();
  }

  function aim(): void {
    close();
    talk.aiming = true;
  }
</script>

<svelte:window onpointerdowncapture={closeIfOutside} />

<div
  class="talk panel"
  role="dialog"
  tabindex="-1"
  aria-label={t('ui.talk.title')}
  bind:this={panel}
  {@attach float}
  {@attach show}
  {@attach followKeyboard}
>
  <header class="row tight">
    <Tabs label={t('ui.talk.title')} {tabs} nameOf={(each) => t(`ui.talk.tab.${each}`)} bind:tab />
    {#if atBoard}<Button onclick={aim}>
        <Icon name="ping" />{t('ui.talk.ping')}
      </Button>{/if}
    <CloseButton onclick={close} />
  </header>
  {#if tab === 'chat'}
    <ChatLog {session} />
    {#if room?.isPublic && session.isHost}
      <Switch
        label={t('ui.public.freeChat')}
        on={!room.phrasesOnly}
        onchange={(on) => session.ask({ t: 'room.setFreeChat', on })}
      />
    {/if}
    {#if room?.phrasesOnly}
      <PhrasesOnly onphrases={showPhrases} />
    {:else}
      <ChatField {session} bind:draft bind:this={field} onblank={close} />
    {/if}
  {:else if tab === 'phrases'}
    <PhrasePicker onpick={(id) => sendAndClose({ t: 'room.phrase', id })} />
  {:else if tab === 'emotes'}
    <EmotePicker onpick={(id) => sendAndClose({ t: 'g.emote', id })} />
  {:else}
    <MuteList {session} />
  {/if}
</div>

<style>
  .talk {
    --floor: calc(var(--edge) + max(var(--touch), 2.7rem) + 0.5rem + env(safe-area-inset-bottom));
    --tab-padding: 0.6rem;
    inset: auto auto max(var(--floor), var(--keyboard)) calc(var(--edge) + env(safe-area-inset-left));
    width: min(max(26rem, 370px) * var(--text-scale), 100vw - 2 * var(--edge));
    height: min(max(24rem, 330px), 100dvh - var(--floor) - 4px, var(--in-view) - 4px);
    margin: 0;
    padding: 0.5rem;
    overflow: hidden;
    outline: 0;
    color: inherit;
    container-type: size;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  header {
    position: relative;
    flex-wrap: wrap;
    padding-right: max(var(--touch), 2.4rem);
  }
  /* A phone's keyboard leaves room for the field and a line or two. */
  @container (height < 170px) {
    header {
      display: none;
    }
  }
</style>
