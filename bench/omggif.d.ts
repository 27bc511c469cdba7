// The part of this package that the benchmark uses. It has no types of its own.

declare module "omggif" {
  export class GifReader {
    constructor(bytes: Uint8Array);
    numFrames(): number;
    frameInfo(frame: number): { delay: number };
  }
}
