export interface ImageOptions {
  /** As `--node-image`. */
  nodeImage?: string;
  /** As `--image`: the image to run in place of each. */
  images?: Record<string, string>;
  /** As `--image-mirror`: the mirror's URL for each registry's host. */
  imageMirrors?: Record<string, string>;
}

export interface ProviderOptions extends ImageOptions {
  /** As `--component`: real programs in place of stand-ins, by name. */
  components?: Record<string, string>;
  /** As `--context`: the kubeconfig provider's context for each cluster. */
  contexts?: Record<string, string>;
  /** As `--kubeconfig`. */
  kubeconfig?: string;
  /** As `--yes`: existing clusters may be changed. */
  yes?: boolean;
}
