import { content } from '#data/index.ts';
import { lookup } from '#sim/content.ts';
import { stageName } from '#sim/custom-stage.ts';
import type { MatchView, PublicView } from '#sim/match/index.ts';
import { roundOf } from '#sim/ruleset/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import { playerIn, roundsLeader } from '#web/features/match/shown.ts';

export interface BannerWords {
  title: Text;
  line: Text;
  tone: 'plain' | 'good' | 'bad';
}

const banner = (name: string, tone: BannerWords['tone'], line: Text): BannerWords => ({
  title: text(`ui.banner.title.${name}`),
  line,
  tone,
});

/** `lpBefore` is the viewer's as the round began; null for an onlooker, and on a page opened since. */
export function bannerWords(match: MatchView, viewerId: string, lpBefore: number | null): BannerWords | null {
  const { round, lastRound } = match;
  const leader = nameOf('enemy', roundsLeader(match));
  switch (match.phase) {
    case 'BATTLE_CHECK':
      return { title: stageName(match.stageId), line: text('ui.banner.begin'), tone: 'plain' };
    case 'ROUND_START': {
      const next = round > lastRound ? 'ui.banner.hiddenNext' : 'ui.banner.leaderNext';
      const wave = roundOf(match.ruleset, round).champion ? 'ui.banner.champion' : 'ui.banner.wavesLeft';
      const line = text(round < lastRound ? wave : next, {
        count: lastRound - round,
        leader,
      });
      return { title: text('ui.banner.round', { round }), line, tone: 'plain' };
    }
    case 'PREP':
      return advice(match);
    case 'COMBAT':
      return banner('battle', 'plain', text('ui.banner.hold'));
    case 'UNITE': {
      const [first = '', second] = (match.unite?.helpers ?? []).map((id) => playerIn(match, id)?.name);
      return banner(
        'unite',
        'plain',
        second ? text('ui.banner.helpers', { first, second }) : text('ui.banner.helper', { first }),
      );
    }
    case 'FINAL_ASSAULT':
    case 'HIDDEN_CORE':
      if (match.fields.some(({ live }) => live))
        return banner(round > lastRound ? 'hiddenCore' : 'finalAssault', 'bad', leader);
      return (match.bossHp?.hp ?? 0) < 1 ? banner('sunk', 'good', leader) : banner('overrun', 'bad', leader);
    case 'SETTLE':
      return roundResult(match, viewerId, lpBefore);
    default:
      return null;
  }
}

/** What the champion or the leader of this round asks for. */
function advice(match: MatchView): BannerWords | null {
  const { kind, champion: isChampionRound } = roundOf(match.ruleset, match.round);
  const { id, asks, champion } = lookup(content.leaders, roundsLeader(match));
  const asker = kind === 'normal' ? isChampionRound && champion : id;
  return asker ? { title: nameOf('enemy', asker), line: text(`enemy.asks.${asks}`), tone: 'plain' } : null;
}

function roundResult(match: PublicView, viewerId: string, lpBefore: number | null): BannerWords | null {
  const { uniteResult } = match;
  const lp = playerIn(match, viewerId)?.lp ?? 0;
  const lost = uniteResult ? uniteResult.losses[viewerId] : lpBefore === null ? undefined : lpBefore - lp;
  if (lost === undefined) return null;
  if (lp === 0) return banner('out', 'bad', text('ui.banner.fallen'));
  const saved = uniteResult?.saved[viewerId] ?? 0;
  const charge = uniteResult?.charges[viewerId] ?? 0;
  if (saved + charge > 0) {
    const line = saved === 0 ? 'stopped' : lost === 0 ? 'spared' : 'saved';
    return banner('uniteOver', 'plain', text(`ui.banner.${line}`, { lost, saved, lp }));
  }
  if (lost > 0) return banner('breached', 'bad', text('ui.banner.lost', { lost, lp }));
  if (!uniteResult) return banner('held', 'good', text('ui.banner.noLoss'));
  return uniteResult.through === 0
    ? banner('unharmed', 'good', text('ui.banner.allCaught'))
    : banner('uniteOver', 'plain', text('ui.banner.through', { count: uniteResult.through }));
}
