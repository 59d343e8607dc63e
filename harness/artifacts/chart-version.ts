const VERSION = /^v?\d+(\.\d+){0,2}(-[\da-z-]+(\.[\da-z-]+)*)?(\+[\da-z-]+(\.[\da-z-]+)*)?$/i;

/** Helm takes more than SemVer does: `1.0` and `2024.01.15` too. */
export function isChartVersion(text: string): boolean {
  return VERSION.test(text) && !text.startsWith("V");
}

/** In a registry any version is a tag. In a repository's index, Helm may take `1.0` for the newest 1.0.x. */
export function isExactVersion(text: string, repository: string): boolean {
  return isChartVersion(text) && (repository.startsWith("oci://") || /^v?\d+\.\d+\.\d/.test(text));
}
