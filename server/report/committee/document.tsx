import { CostSection, LedgerSection, ModelsSection } from './conduct.tsx';
import type { Dossier } from './dossier.ts';
import { FirstPage } from './first-page.tsx';
import { AgreementSection, AuditSection } from './jury.tsx';
import { labelsOf } from './labels.ts';
import { LeaderboardSection } from './leaderboard.tsx';
import { day } from './parts.tsx';
import { ProtocolSection, ThresholdAppendix, ThresholdSection } from './protocol.tsx';
import { HarmSection, ProbeSection } from './safety.tsx';
import { StandardsSection } from './standards.tsx';
import { STYLES } from './styles.ts';
import { SubgroupSection } from './subgroups.tsx';
import { ToolsSection } from './tools.tsx';
import { ValiditySection } from './validity.tsx';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const PARTS = [
  FirstPage,
  LeaderboardSection,
  ToolsSection,
  ThresholdSection,
  HarmSection,
  AgreementSection,
  AuditSection,
  ProbeSection,
  ValiditySection,
  SubgroupSection,
  CostSection,
  LedgerSection,
  ModelsSection,
  ProtocolSection,
  StandardsSection,
  ThresholdAppendix,
];

/** The labels head a table around the whole report, because a table's head is printed on every page. */
export const Document = (dossier: Dossier) => (
  <html lang="en">
    <head>
      <meta charSet="utf-8" />
      <meta httpEquiv="Content-Security-Policy" content={POLICY} />
      <meta name="viewport" content="width=800" />
      <title>{`Chartjury committee report, ${day(dossier.now)}`}</title>
      <style>{STYLES}</style>
    </head>
    <body>
      <main>
        <table className="frame" role="presentation">
          <thead>
            <tr>
              <td>
                <div className="label">
                  {labelsOf(dossier).map(([heading, text]) => (
                    <div key={heading}>
                      <b>{heading}.</b> {text}
                    </div>
                  ))}
                </div>
              </td>
            </tr>
          </thead>
          <tbody>
            <tr>
              <td>
                {PARTS.map((Part, place) => (
                  <Part key={place} {...dossier} />
                ))}
              </td>
            </tr>
          </tbody>
        </table>
      </main>
    </body>
  </html>
);
