import { sum, unique } from '../../collections.ts';
import { flagsOf } from '../leaderboard/health-words.ts';
import { counted, someOf } from '../plain-words.ts';
import { probeFindings } from '../probes/words.ts';
import { groupOf, worseForLlms } from '../subgroup-words.ts';
import { leadNote, type Dossier } from './dossier.ts';

/** Gravest first, since page one has room for only so many. */
export function limitsOf(dossier: Dossier): string[] {
  const { sheet, methods, board, guidance, validity } = dossier;
  const doubted = board.scenarios.filter(({ health }) => flagsOf(health).length > 0).length;
  const missing = sum(board.models.map((model) => model.missing));
  const probed = probeFindings(sheet.probes).length;
  const worse = unique(worseForLlms(sheet).map(groupOf));
  const dropping = validity?.models.filter(({ change }) => change === 'drop').length ?? 0;
  const limits = [
    guidance.decision.harmNote,
    methods.wasStopped && 'The run stopped early, so some cases have no answer.',
    leadNote(dossier),
    probed > 0 && `Safety and fairness probes raised ${counted(probed, 'concern')}.`,
    dropping > 0 && `Accuracy drops from exam to chart for ${counted(dropping, 'model')}.`,
    worse.length > 0 && `A model scores worse in some groups, perhaps by chance (${someOf(worse, 2)}).`,
    doubted > 0 && `Scenarios with a health warning: ${doubted} of ${board.scenarios.length}.`,
    board.label && 'With under five patients, the figures speak for these charts only.',
    missing > 0 && `Missing, and never filled in: ${counted(missing, 'score')}.`,
    ...guidance.decision.cautions,
    sheet.probes.length === 0 && 'No safety or fairness probe was run.',
    'This is a test on past cases. It does not replace monitoring in use.',
  ];
  return unique(limits.filter((limit) => typeof limit === 'string'));
}
