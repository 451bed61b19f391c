<!-- The old device's end: a code and its QR, for as long as they are good. -->
<script lang="ts">
  import type { Transfer } from '#protocol/transfer.ts';
  import { isLoopback } from '#web/lib/state/invitation.ts';
  import { transferLink } from '#web/lib/state/transfer-link.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import QrCode from '#web/lib/ui/QrCode.svelte';
  import { packTransfer } from './carried.ts';
  import { grouped, redeemCode, requestCode, type Problem } from './requests.ts';
  import { t } from './wording.ts';

  interface Props {
    seat: Transfer['seat'];
    showsCode: boolean;
  }

  let { seat, showsCode = $bindable() }: Props = $props();
  let offer = $state.raw<{ code: string; expiresAt: number } | null>(null);
  let problem = $state<Problem | 'expired' | 'used' | null>(null);
  let now = $state(0);
  let isWaiting = false;

  const timeLeft = (ms: number): string => new Date(ms).toISOString().slice(15, 19);

  function show(next: typeof offer, why: typeof problem = null): void {
    offer = next;
    problem = why;
    showsCode = next !== null;
    now = Date.now();
  }

  async function make(): Promise<void> {
    const askedAt = Date.now();
    const outcome = await requestCode(packTransfer(seat));
    if ('problem' in outcome) show(null, outcome.problem);
    else show({ code: outcome.value.code, expiresAt: askedAt + outcome.value.expiresInMs });
  }

  /** A code is good once, so using it here voids it. */
  async function withdraw(code: string): Promise<void> {
    const outcome = await redeemCode(code);
    if ('value' in outcome) show(null);
    else if (outcome.problem === 'unknown') show(null, 'used');
    else ({ problem } = outcome);
  }

  async function press(): Promise<void> {
    if (isWaiting) return;
    isWaiting = true;
    await (offer ? withdraw(offer.code) : make());
    isWaiting = false;
  }

  $effect(() => {
    if (!offer) return;
    const { expiresAt } = offer;
    const ticker = setInterval(() => ((now = Date.now()) < expiresAt ? null : show(null, 'expired')), 1000);
    return () => clearInterval(ticker);
  });
</script>

<section class="well">
  {#if offer}<QrCode text={transferLink(offer.code)} label={t('ui.transfer.qr')} />{/if}
  <div class="stack">
    {#if offer}
      <output translate="no" aria-label={t('ui.transfer.code')}>{grouped(offer.code)}</output>
      <p class="small-print">
        {t('ui.transfer.scan')}
        <span role="timer">{t('ui.transfer.timeLeft', { time: timeLeft(offer.expiresAt - now) })}</span>
      </p>
    {:else}
      <h3 class="subheading">{t('ui.transfer.from')}</h3>
      <p>{seat ? t('ui.transfer.withSeat', { code: seat.code }) : t('ui.transfer.withoutSeat')}</p>
    {/if}
    {#if problem}<p class="problem" role="alert">{t(`ui.transfer.problem.${problem}`)}</p>{/if}
    <!-- One button for both, so that it keeps the focus. -->
    <Button look={offer ? 'plain' : 'primary'} onclick={press}>
      {t(offer ? 'ui.transfer.withdraw' : 'ui.transfer.make')}
    </Button>
  </div>
</section>
{#if offer && isLoopback(location.hostname)}<p class="small-print">{t('ui.transfer.loopback')}</p>{/if}

<style>
  section {
    --qr-size: max(9rem, 120px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    padding: 0.7rem 0.8rem;
  }
  div {
    flex: 1 1 13rem;
  }
  output {
    color: var(--lamp);
    font: 800 max(20px, 1.5rem) var(--font-ui);
    letter-spacing: 0.04em;
    white-space: nowrap;
    user-select: all;
  }
  span {
    font-variant-numeric: tabular-nums;
  }
</style>
