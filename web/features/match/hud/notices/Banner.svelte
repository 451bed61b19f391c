<!-- Announces each phase, and what a round cost, in a ribbon above the board. It blocks nothing. -->
<script lang="ts">
  import { word } from '#web/lib/text/wording.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import Announcer from './Announcer.svelte';
  import { bannerWords } from './banner-words.ts';

  const play = getPlay();
  const { phase } = $derived(play.match);

  let lpBefore = $state<number | null>(null);
  $effect(() => {
    if (phase === 'COMBAT') lpBefore = play.own?.alive ? play.own.lp : null;
  });

  const words = $derived(bannerWords(play.match, play.session.playerId, lpBefore));
</script>

<div class="place" role="status">
  <Announcer />
  {#key words?.title.key}
    {#if words}
      <div class={['banner', words.tone, { brief: phase === 'COMBAT', advice: phase === 'PREP' }]}>
        <h2>{word(words.title)}</h2>
        <p>{word(words.line)}</p>
      </div>
    {/if}
  {/key}
</div>

<style>
  .place {
    position: absolute;
    top: calc(1.7rem + max(var(--touch), 2.6rem));
    width: min(62rem, 100%);
    pointer-events: none;
  }
  .banner {
    --tone: var(--lamp);
    --rule: linear-gradient(90deg, #0000, var(--tone) 20% 80%, #0000);
    --stay: 3.2s;
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 1rem;
    padding: 0.6rem 0 0.9rem;
    background:
      var(--rule) top / 100% 2px no-repeat,
      var(--rule) bottom / 100% 2px no-repeat,
      linear-gradient(90deg, #0000, #0d1126f4 12% 88%, #0000);
    white-space: nowrap;
    animation:
      open var(--time-panel) var(--ease-out),
      pass 0.3s var(--stay) forwards;
  }
  .brief {
    --stay: 1.1s;
  }
  .advice {
    --stay: 7s;
    align-items: center;
    padding-inline: 6%;
  }
  .advice h2 {
    font-size: 1.7rem;
  }
  .advice p {
    white-space: normal;
  }
  .good {
    --tone: var(--good);
  }
  .bad {
    --tone: var(--bad);
  }
  h2 {
    color: var(--tone);
    font-size: var(--text-banner);
  }
  p {
    font-size: var(--text-l);
  }
  @keyframes open {
    from {
      opacity: 0;
      scale: 1.4 0.4;
    }
  }
  @keyframes pass {
    to {
      visibility: hidden;
      opacity: 0;
    }
  }
  @media (--phone) {
    .place {
      top: 50px;
      width: min(620px, 100% - 110px);
    }
    .banner {
      padding: 2px 0 5px;
    }
    h2 {
      font-size: 22px;
    }
  }
</style>
