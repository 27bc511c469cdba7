// The page imports this when the reader wants Share.
export { default as init, mount } from "#glue/anystep_share.js";
export { default as css } from "./style/index.css";
