/**
 * The panel's CSS. `all: revert` keeps the app's rules out. It has no quotes and no `>`, which
 * React 18 would escape on the server.
 */
export const styles = `
.sheaf-devtools, .sheaf-devtools * { all: revert; box-sizing: border-box }
.sheaf-devtools {
  --sheaf-back: #fffefb; --sheaf-raised: #f3f0e8; --sheaf-line: #e0dbce; --sheaf-text: #211d15;
  --sheaf-dim: #6a6354; --sheaf-gold: #96590a; --sheaf-good: #1d7347; --sheaf-bad: #ba3026;
  color-scheme: light dark; color: var(--sheaf-text); direction: ltr; text-align: left;
  font: 12px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
  position: fixed; z-index: 99999; inset: auto 0 0; pointer-events: none;
  display: flex; flex-direction: column; align-items: flex-end;
}
@media (prefers-color-scheme: dark) {
  .sheaf-devtools {
    --sheaf-back: #191713; --sheaf-raised: #26231d; --sheaf-line: #39342a; --sheaf-text: #f1ece0;
    --sheaf-dim: #a8a08e; --sheaf-gold: #f0b545; --sheaf-good: #67cd96; --sheaf-bad: #ff8d80;
  }
}
.sheaf-devtools :is(button, input) {
  font: inherit; color: inherit; background: none; border: 0; border-radius: 6px; padding: 4px 10px;
}
.sheaf-devtools button { cursor: pointer }
.sheaf-devtools :focus-visible { outline: 2px solid var(--sheaf-gold); outline-offset: -1px }
.sheaf-devtools .sheaf-toggle {
  pointer-events: auto; margin: 12px; padding: 7px 14px; border-radius: 16px;
  background: var(--sheaf-text); color: var(--sheaf-back); box-shadow: 0 2px 10px #0003;
  outline-offset: 2px;
}
.sheaf-devtools .sheaf-panel {
  pointer-events: auto; width: 100%; height: min(360px, 55vh); display: flex; flex-direction: column;
  background: var(--sheaf-back); border-top: 1px solid var(--sheaf-line); box-shadow: 0 -6px 24px #0002;
}
.sheaf-devtools header { display: flex; gap: 4px; padding: 8px; border-bottom: 1px solid var(--sheaf-line) }
.sheaf-devtools [aria-pressed=true] { background: var(--sheaf-raised); color: var(--sheaf-gold); font-weight: 700 }
.sheaf-devtools input { margin-left: auto; min-width: 0; width: 260px; border: 1px solid var(--sheaf-line) }
.sheaf-devtools .sheaf-body { overflow: auto; overscroll-behavior: contain; flex: 1 }
.sheaf-devtools table { width: 100%; border-collapse: collapse; font: inherit; color: inherit }
.sheaf-devtools :is(th, td) {
  padding: 4px 12px; text-align: left; font-weight: 400; white-space: nowrap;
  border-bottom: 1px solid var(--sheaf-line);
}
.sheaf-devtools thead th { position: sticky; top: 0; background: var(--sheaf-raised); color: var(--sheaf-dim) }
.sheaf-devtools [data-state] { --sheaf-state: var(--sheaf-dim) }
.sheaf-devtools :is([data-state=answered], [data-state=success], [data-state=running]) { --sheaf-state: var(--sheaf-good) }
.sheaf-devtools :is([data-state=fetching], [data-state=retrying]) { --sheaf-state: var(--sheaf-gold) }
.sheaf-devtools :is([data-state=failed], [data-state=error]) { --sheaf-state: var(--sheaf-bad) }
.sheaf-devtools .sheaf-state { color: var(--sheaf-state) }
.sheaf-devtools .sheaf-wide { width: 100%; min-width: 180px }
.sheaf-devtools .sheaf-value { max-width: 0; overflow: hidden; text-overflow: ellipsis }
.sheaf-devtools .sheaf-track { display: flex; align-items: center }
.sheaf-devtools .sheaf-track i { height: 2px; background: var(--sheaf-dim) }
.sheaf-devtools .sheaf-track b { height: 10px; min-width: 3px; border-radius: 2px; background: var(--sheaf-state) }
.sheaf-devtools .sheaf-more {
  display: block; padding: 2px 0; max-width: 40ch; overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
}
.sheaf-devtools .sheaf-more::before {
  content: counter(sheaf, disclosure-closed); margin-right: 1ch; color: var(--sheaf-dim);
}
.sheaf-devtools .sheaf-more[aria-expanded=true]::before { content: counter(sheaf, disclosure-open) }
.sheaf-devtools .sheaf-action { padding: 1px 8px; border: 1px solid var(--sheaf-line) }
.sheaf-devtools .sheaf-detail { white-space: normal; overflow-wrap: anywhere; background: var(--sheaf-raised) }
.sheaf-devtools .sheaf-detail p { margin: 0; color: var(--sheaf-bad) }
.sheaf-devtools .sheaf-note { margin: 12px; color: var(--sheaf-dim) }
`
