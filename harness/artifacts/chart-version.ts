import semver, { type SemVer } from "semver";

const BARRED = /!=\s*([^\s,]+)/g;
const VERSION = /^v?\d+(\.\d+){0,2}(-[\da-z-]+(\.[\da-z-]+)*)?(\+[\da-z-]+(\.[\da-z-]+)*)?$/i;

/** Helm takes more than SemVer does: `1.0` and `2024.01.15` too. */
export function isChartVersion(text: string): boolean {
  return VERSION.test(text) && !text.startsWith("V");
}

/** In a registry any version is a tag. In a repository's index, Helm may take `1.0` for the newest 1.0.x. */
export function isExactVersion(text: string, repository: string): boolean {
  return isChartVersion(text) && (repository.startsWith("oci://") || /^v?\d+\.\d+\.\d/.test(text));
}

/** Whether a version is what `wanted` asks for, be that one version or a range. */
export function isAllowedBy(wanted: string, version: string): boolean {
  return newestAllowedBy(wanted, [version]) !== undefined;
}

/** As Helm and Flux choose. Their ranges are npm's, with commas for "and", and with `!=`. */
export function newestAllowedBy(range: string, versions: string[]): string | undefined {
  const parsed = (version: string): SemVer | null => semver.coerce(version, { includePrerelease: true });
  const allows = (alternative: string, version: SemVer): boolean => {
    const barred = [...alternative.matchAll(BARRED)].map(([, one = ""]) => one);
    const rest = alternative.replace(BARRED, " ").replaceAll(",", " ");
    const options = { loose: true, includePrerelease: /\d-\w/.test(alternative) };
    return semver.satisfies(version, rest, options) && !barred.some((one) => semver.satisfies(version, one, options));
  };
  const allowed = versions.filter(isChartVersion).flatMap((text) => {
    const version = parsed(text);
    return version && range.split("||").some((alternative) => allows(alternative, version)) ? { text, version } : [];
  });
  return versions.find((text) => text === range) ?? allowed.sort((a, b) => b.version.compare(a.version))[0]?.text;
}
