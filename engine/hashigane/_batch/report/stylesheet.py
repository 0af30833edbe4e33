"""How the report looks, on a screen of any width and on paper."""

STYLESHEET = """
:root { --ink: #1d2530; --soft: #5a6573; --line: #d9dee4; --bad: #b3261e; --pale: #fbdcd8;
  --doubt: #9a5b00; --good: #17703f; color-scheme: light; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0 auto; max-width: 1080px; padding: 32px 20px 64px; background: #f5f6f8;
  color: var(--ink); font: 16px/1.5 system-ui, "Segoe UI", Roboto, sans-serif;
  overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 30px; }
h2 { margin: 0; font-size: 20px; line-height: 1.3; }
p, ul, dl, figure { margin: 0; }
.quiet, dt, figcaption { color: var(--soft); font-size: 14px; }
.tiles { display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0 12px; padding: 0; }
.tiles li, section { background: #fff; border: 1px solid var(--line); border-radius: 10px; }
.tiles li { list-style: none; flex: 0 1 auto; min-width: 116px; padding: 10px 16px;
  font-size: 14px; }
.tiles b { display: block; font-size: 26px; line-height: 1.2; color: var(--tone, var(--ink)); }
.good { --tone: var(--good); } .doubt { --tone: var(--doubt); } .bad { --tone: var(--bad); }
section { display: flex; flex-wrap: wrap; gap: 16px 32px; margin-top: 16px; padding: 22px 24px;
  break-inside: avoid; }
.words { flex: 1 1 320px; min-width: 0; display: grid; gap: 10px; align-content: start; }
.badge { display: inline-block; margin: 0 6px 4px 0; padding: 1px 10px; border-radius: 12px;
  background: var(--tone); color: #fff; font-size: 14px; font-weight: 600; }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 2px 14px;
  align-items: baseline; }
dd { margin: 0; }
.words ul { padding-left: 22px; margin-top: -6px; }
.words li::marker { color: var(--good); }
figure { flex: 0 1 auto; max-width: 100%; }
figcaption { text-align: center; }
svg { display: block; max-width: 100%; height: auto; margin: auto; }
svg text { fill: var(--ink); font-size: 16px; font-weight: 600; text-anchor: middle;
  dominant-baseline: central; }
svg text.small { font-size: 11px; }
.ruler text { fill: var(--soft); font-size: 11px; font-weight: 400; }
.rules { stroke: #c3cad3; } .guides { stroke: #edf0f3; }
.marks { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linecap: square; }
.dotted { stroke: #d97a00; stroke-width: 3.5; stroke-linecap: round; stroke-dasharray: 0.1 6.3; }
circle { fill: #fff; stroke: var(--ink); stroke-width: 1.5; }
.blamed { fill: var(--pale); }
circle.blamed { stroke: var(--bad); stroke-width: 3; }
.tag rect { fill: var(--good); stroke: #fff; }
.tag text { fill: #fff; font-size: 10px; }
@media print { body { background: none; padding: 0; font-size: 14px; } }
"""
