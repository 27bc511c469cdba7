// Lets React's JSX have an <any-step>. Without React's types it does nothing.
import type { AnyStepElement, AnyStepOptions } from "./anystep.js";

/** What every element takes, such as `className`. */
type CommonProps<Elements> = Elements extends { span: infer Props } ? Omit<Props, "ref" | "lang"> : unknown;

interface OwnProps extends AnyStepOptions {
  ref?: { current: AnyStepElement | null } | ((element: AnyStepElement | null) => void) | null;
  onstepchange?: (event: CustomEvent<{ step: string }>) => void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "any-step": CommonProps<IntrinsicElements> & OwnProps;
    }
  }
}
