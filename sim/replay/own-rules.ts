import { Recorder } from '../battle/output/analysis/recorder.ts';
import type { Content } from '../content.ts';
import { MATCH_FORMAT } from '../match/flow/migrations.ts';
import { EngineRun } from './battle-run.ts';
import { illegalOption } from './options.ts';
import { LogPlayer } from './log-player.ts';
import type { RulesModule } from './rules-module.ts';

/** This build's rules, behind the interface of frozen ones. */
export function ownRules(content: Content): RulesModule {
  return {
    runBattle: (spec, fieldId) => new EngineRun(spec, fieldId, content),
    analyseBattle: (spec, fieldId) => new Recorder(spec, fieldId, content),
    startMatch(options) {
      const path = illegalOption(content, options);
      return path ? { illegalOption: path } : new LogPlayer(options, content);
    },
    resumeMatch: (saved) => (saved.format > MATCH_FORMAT ? null : new LogPlayer(saved, content)),
  };
}
