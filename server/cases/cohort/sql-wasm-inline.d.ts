/** The build that holds its WebAssembly within it, and so survives bundling. */
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export { default } from 'sql.js';
}
