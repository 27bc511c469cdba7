// The page imports this when the reader wants a checker.
export { default as init, mount } from "#glue/anystep_checkers.js";
export { default as css } from "./style/index.css";
