// How the build turns imported files into values.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
