// How the build turns imported files into values.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.wasm" {
  const base64: string;
  export default base64;
}
