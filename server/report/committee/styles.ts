const MARGIN_TEXT = 'font: 7.5pt system-ui, sans-serif; color: #444;';

/** Nothing is told by colour alone, and no background needs to print. */
export const STYLES = `
@page {
  margin: 10mm 15mm 14mm;
  @bottom-left { content: "Chartjury committee report. It holds no chart text or model output."; ${MARGIN_TEXT} }
  @bottom-right { content: "Page " counter(page) " of " counter(pages); ${MARGIN_TEXT} }
}
:root { --accent: #0c5757; --quiet: #4a5052; --rule: #c5cbcc; --alarm: #8f1d15; color-scheme: only light; }
* { box-sizing: border-box; }
body { margin: 0; color: #16191a; text-rendering: geometricPrecision; font: 9pt/1.36 Inter, system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
p, dd, li, h3, .name { overflow-wrap: anywhere; }
h1 { margin: 0; font: 600 19pt/1.1 Georgia, "Times New Roman", serif; }
h2 { margin: 20pt 0 4pt; padding-bottom: 3pt; border-bottom: 1pt solid var(--accent); color: var(--accent); font: 600 13pt/1.2 Georgia, "Times New Roman", serif; }
h3 { margin: 11pt 0 3pt; font-size: 9.5pt; }
h2, h3, .lead { break-after: avoid; }
p, ul { margin: 0 0 4pt; }
ul { padding-left: 11pt; }
small, .quiet, .lead, .notes { color: var(--quiet); }
small, .notes { font-size: 7.5pt; }
small { display: block; font-weight: 400; }
.alarm { color: var(--alarm); font-weight: 650; }
table { width: 100%; border-collapse: collapse; }
.frame { table-layout: fixed; }
.frame > * > tr > td { padding: 0; }
.label { margin-bottom: 8pt; padding: 3pt 7pt; border: 1pt solid; font-size: 7.5pt; }
.label b { letter-spacing: .03em; text-transform: uppercase; }
.data { margin: 4pt 0 6pt; font-size: 8pt; font-variant-numeric: tabular-nums; }
.data th, .data td { padding: 2.5pt 8pt 2.5pt 0; border-bottom: .5pt solid var(--rule); text-align: left; vertical-align: top; }
.data thead th { border-bottom: .75pt solid #16191a; font-size: 7.5pt; vertical-align: bottom; }
.even small.alarm { font-weight: 500; }
.data tbody th { min-width: 70pt; font-weight: 500; overflow-wrap: anywhere; }
.lead, .data tr, .facts div, figure, .together { break-inside: avoid; }
.even { table-layout: fixed; overflow-wrap: anywhere; }
.even thead th:first-child { width: 38%; }
.items td { overflow-wrap: anywhere; }
.facts { margin: 4pt 0 6pt; font-size: 8pt; }
.facts div { display: grid; grid-template-columns: 32% 1fr; padding: 2.5pt 0; border-bottom: .5pt solid var(--rule); }
.facts dt { font-weight: 500; }
.facts dd, figure { margin: 0; }
.bar { width: 90pt; height: 8pt; overflow: visible; vertical-align: middle; }
.bar line { stroke: var(--rule); }
.bar .range { stroke: var(--accent); stroke-width: 2; }
.bar circle { fill: var(--accent); }
.first { display: flex; flex-direction: column; justify-content: space-between; gap: 6pt; min-height: 230mm; break-after: page; font-size: 8.25pt; line-height: 1.3; }
.first.roomy { font-size: 9pt; line-height: 1.36; }
.first.roomy .data :is(th, td) { padding-block: 3pt; }
.first :is(.pair > div, .block) > h2:first-child, .first .together h2 { margin-top: 0; }
.first header { display: flex; justify-content: space-between; align-items: baseline; margin-bottom: 5pt; }
.first h2 { margin: 7pt 0 2pt; padding: 0; border: 0; font: 650 7.5pt/1.3 Inter, system-ui, sans-serif; letter-spacing: .06em; text-transform: uppercase; }
.first p, .first ul { margin-bottom: 2pt; }
.first .data { margin: 0 0 2pt; font-size: 7.5pt; table-layout: fixed; }
.first .data th, .first .data td { padding-block: 1.25pt; }
.first .data tbody th, .first .data td { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.about, .about dd { margin: 0; }
.about div { display: grid; grid-template-columns: 8.5em 1fr; }
.about dt { font-weight: 600; }
.decision { padding: 5pt 9pt 4pt; border: 1pt solid var(--accent); border-left-width: 5pt; }
.decision h2 { margin-top: 0; }
.answer { font: 600 12.5pt/1.2 Georgia, "Times New Roman", serif; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 14pt; }
.choices { display: flex; flex-wrap: wrap; gap: 0 14pt; }
.choices span::before { content: ""; display: inline-block; width: 7pt; height: 7pt; margin-right: 4pt; border: .75pt solid; }
.lines { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0 14pt; }
.lines small { margin-top: 19pt; padding-top: 1pt; border-top: .5pt solid #16191a; }
@media screen {
  html { background: #e9ecec; }
  body { max-width: 210mm; margin: 16px auto; padding: 12mm 15mm; background: #fff; box-shadow: 0 1px 6px #0003; }
  .first { margin-bottom: 36pt; }
}
@media screen and (min-width: 1100px) { body { zoom: 1.25; } }
`;
