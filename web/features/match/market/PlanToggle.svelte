<!-- On an operator's or a bond's card: the player's own wish or declaration, and the teammates who have made one. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { canWishFor, type Declared } from '#sim/match/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { othersWanting } from './interest.ts';
  import { canPlan, ownPlan, toggleInPlan } from './plan.ts';

  const { part, id }: { part: keyof Declared; id: string } = $props();
  const play = getPlay();
  const names = $derived(othersWanting(play.match, play.session.playerId, part, id).map(({ name }) => name));
  const isOn = $derived(ownPlan(play)[part].includes(id));
  const mayToggle = $derived(
    canPlan(play) && (part === 'bonds' || canWishFor(content, play.match.bannedChess, id)),
  );
</script>

{#if mayToggle || names.length > 0}
  <div class="row">
    {#if mayToggle}
      <Button
        look={isOn ? 'primary' : 'plain'}
        aria-pressed={isOn}
        onclick={() => toggleInPlan(play, part, id)}
      >
        <Icon name={isOn ? 'check' : 'wish'} />{t(`ui.market.${part}.toggle`)}
      </Button>
    {/if}
    <p class="small-print">
      {names.length > 0
        ? t(`ui.market.${part}.by`, { names })
        : t(`ui.market.${part}.${isOn ? 'done' : 'hint'}`)}
    </p>
  </div>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
