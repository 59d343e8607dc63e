export interface ProviderOptions {
  /** As `--component`: real programs in place of stand-ins, by name. */
  components?: Record<string, string>;
  /** As `--context`: the kubeconfig provider's context for each cluster. */
  contexts?: Record<string, string>;
  /** As `--kubeconfig`. */
  kubeconfig?: string;
  /** As `--yes`: existing clusters may be changed. */
  yes?: boolean;
}
