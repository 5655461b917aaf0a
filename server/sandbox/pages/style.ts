export const STYLE = `
:root { --ink: #1c2733; --quiet: #566575; --line: #dfe5eb; --ground: #f4f6f8; --navy: #1f3247; --accent: #1f5f9e; }
* { box-sizing: border-box; }
body { margin: 0; min-height: 100dvh; display: flex; flex-direction: column; background: var(--ground);
  color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 22px; font-weight: 600; }
p { margin: 6px 0 20px; }
a { color: var(--accent); }
strong { font-weight: 600; }
:focus-visible { outline: 2px solid #4d9be6; outline-offset: 2px; }
.quiet { color: var(--quiet); }
.small { margin-top: 16px; font-size: 13px; }
.brand { display: inline-flex; align-items: center; gap: 8px; font-weight: 600; white-space: nowrap; }
.mark { width: 22px; border-radius: 5px; background: #3d86c9; color: #fff; font: 700 18px/22px system-ui, sans-serif;
  text-align: center; }
.tag { padding: 1px 7px; border-radius: 4px; background: #fdf1d6; color: #6d4c00; font-size: 12px; }
.minor { font-size: 14px; white-space: nowrap; text-decoration: none; }
.minor:hover { text-decoration: underline; }
.button { display: inline-block; padding: 7px 14px; border-radius: 6px; background: var(--accent); color: #fff;
  font-size: 14px; font-weight: 600; text-decoration: none; }
.button:hover { background: #194e83; }

.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 16px; padding: 10px 24px; background: var(--navy);
  color: #c9d5e2; font-size: 14px; }
.bar .brand, .bar h1 { color: #fff; font-size: 15px; }
.bar h1 { padding-left: 16px; border-left: 1px solid #4a5e74; }
.bar a { color: #c9e1fa; }
.bar .end { margin-left: auto; }
.bar.slim { padding: 8px 16px; }
nav { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
nav span { margin-right: 8px; }
nav a { padding: 5px 12px; border-radius: 6px; text-decoration: none; }
nav a:hover { background: #33495f; }
nav a[aria-current='true'] { background: #fff; color: var(--navy); font-weight: 600; }
iframe { flex: 1; width: 100%; border: 0; background: #fff; }

.list { width: 100%; max-width: 1180px; margin: 0 auto; padding: 28px 24px; }
table { width: 100%; border: 1px solid var(--line); border-radius: 8px; border-spacing: 0; background: #fff; }
th, td { padding: 10px 16px; font-weight: 400; text-align: left; overflow-wrap: anywhere; }
thead { color: var(--quiet); font-size: 13px; }
tbody th, tbody td { border-top: 1px solid var(--line); }
tbody th { width: 24%; }
tbody th > span { display: block; font-size: 13px; }
.closed { background: #fafbfc; color: var(--quiet); font-size: 14px; }
.problem { display: inline-block; margin: 2px 4px 2px 0; padding: 2px 8px; border-radius: 4px; background: #edf1f5;
  font-size: 13px; }
.more { font-size: 13px; white-space: nowrap; }
.actions { text-align: right; white-space: nowrap; }
.actions .minor { margin-left: 10px; }

.dialog { width: min(460px, 100% - 32px); margin: 8vh auto; padding: 28px; border: 1px solid var(--line);
  border-radius: 10px; background: #fff; overflow-wrap: anywhere; }
.dialog h1 { margin-top: 20px; font-size: 20px; }
.dialog > :last-child { margin-bottom: 0; }
.choices { display: grid; gap: 8px; margin: 0; padding: 0; list-style: none; }
.choice { display: flex; justify-content: space-between; align-items: baseline; gap: 16px; padding: 12px 14px;
  border: 1px solid #c8d2dc; border-radius: 6px; color: inherit; text-decoration: none; }
.choice span { font-size: 13px; white-space: nowrap; }
.choice:hover { border-color: var(--accent); background: #f2f7fc; }

@media (max-width: 720px) {
  thead { display: none; }
  tr, tbody th, tbody td { display: block; width: auto; }
  tbody td { padding-top: 0; border-top: 0; }
  tbody tr:first-child th { border-top: 0; }
  .actions { text-align: left; }
}
`;
