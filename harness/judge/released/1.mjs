// Judge 1, generated from commit 46e78711354b4cad3a5dea73ca203d1b1f2dbcbc by `npm run freeze-judge`. Never edit it.
// harness/receipt/coherence.ts
import { join } from "node:path";

// harness/data/digest.ts
import { createHash } from "node:crypto";

// canonicalize.ts
function canonicalize(value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${value} is not allowed`);
  if (typeof value === "string" && new RegExp("\\p{Surrogate}", "u").test(value)) throw new Error("Lone surrogate is not allowed");
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => canonicalize(item ?? null)).join(",")}]`;
  const fields = Object.entries(value).filter(([, item]) => item !== void 0).sort(([a], [b]) => a < b ? -1 : 1);
  return `{${fields.map(([key, item]) => `${canonicalize(key)}:${canonicalize(item)}`).join(",")}}`;
}

// harness/data/digest.ts
function digestOf(bytes) {
  return `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
}
function canonicalJson(value) {
  const text = canonicalize(value);
  if (text === void 0) throw new TypeError("The value has no JSON form");
  return text;
}
function digestOfJson(value) {
  return digestOf(canonicalJson(value));
}
function shortDigest(digest) {
  return digest.replace(/^sha256:/, "").slice(0, 12);
}

// harness/data/objects.ts
var MANAGEMENT = "management";
var SVELTOS_CONFIG_API = "config.projectsveltos.io/v1beta1";
var SVELTOS_LIB_API = "lib.projectsveltos.io/v1beta1";
function refOf(object) {
  const { name, namespace } = object.metadata;
  return { apiVersion: object.apiVersion, kind: object.kind, ...namespace ? { namespace } : {}, name };
}
function groupOf(apiVersion) {
  return apiVersion.includes("/") ? apiVersion.slice(0, apiVersion.indexOf("/")) : "";
}
function kindKey({ apiVersion, kind }) {
  const group = groupOf(apiVersion);
  return group ? `${kind}.${group}` : kind;
}
function objectKey(ref) {
  return `${kindKey(ref)}/${ref.namespace ?? ""}/${ref.name}`;
}
function describeRef({ kind, namespace, name }) {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

// harness/data/json.ts
function isJsonObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function sameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]));
}
function textOf(value) {
  return typeof value === "string" ? value : void 0;
}

// harness/data/sealing.ts
var SEALED = /^sealed:sha256:[0-9a-f]{64}$/;
var CREDENTIAL_KEY = "(?:password|passwd|passphrase|token|(?:api|access|private)[-_]?key|client[-_]?secret)";
var LITERAL = `["']?(?!(?:true|false|null|yes|no)\\b)[^\\s"'{[$#&*~,}]`;
var CREDENTIAL_NAME = new RegExp(`${CREDENTIAL_KEY}$`, "i");
var LITERAL_START = new RegExp(`^${LITERAL}`, "i");
var CREDENTIAL_TEXTS = [
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/],
  ["a URL with a password", /:\/\/[^\s/:@]{1,200}:[^\s/@{$]{1,200}@/],
  ["a password, token or key", new RegExp(`${CREDENTIAL_KEY}["']?[ \\t]*[:=][ \\t]*${LITERAL}`, "i")],
  ["a password, token or key", new RegExp(`${CREDENTIAL_KEY}["']?\\s*,?\\s*["']?value["']?:[ \\t]*${LITERAL}`, "i")]
];
var EMBEDDED_SECRET = /^["' {]{0,4}kind["']?:\s*["']?Secret["']?,?\s*$/m;
var SECRET_LITERAL = /^\s*["']?(?:data|stringData)["']?:\s*\{?\s*["']?[\w.-]+["']?:[ \t]*(?!["']?\{\{)\S/m;
function seal(text) {
  return `sealed:${digestOf(text)}`;
}
function isSealed(text) {
  return SEALED.test(text);
}
function credentialIn(text, key) {
  if (typeof key === "string" && CREDENTIAL_NAME.test(key) && LITERAL_START.test(text))
    return "a password, token or key";
  if (EMBEDDED_SECRET.test(text) && SECRET_LITERAL.test(text)) return "a Secret's values";
  return CREDENTIAL_TEXTS.find(([, pattern]) => pattern.test(text))?.[0];
}
function sealSecrets(value, kind, path = [], secrets) {
  const walk = (node, at, key = at.at(-1)) => {
    if (Array.isArray(node)) return node.map((item, index) => walk(item, [...at, index]));
    if (isJsonObject(node)) {
      const keyOf = (field) => field === "value" && typeof node.name === "string" ? node.name : field;
      return Object.fromEntries(
        Object.entries(node).map(([field, item]) => [field, walk(item, [...at, field], keyOf(field))])
      );
    }
    if (typeof node !== "string" || isSealed(node)) return node;
    const inSecret = kind === "Secret" && (at[0] === "data" || at[0] === "stringData" || at[1] === "annotations");
    if (!inSecret && !credentialIn(node, key)) return node;
    secrets?.set(seal(node), node);
    return seal(node);
  };
  return walk(value, path);
}

// harness/scenario/revision-digest.ts
function revisionDigest(objects, charts) {
  const byKey = objects.map((object) => [objectKey(refOf(object)), sealSecrets(object, object.kind)]);
  return digestOfJson({ objects: Object.fromEntries(byKey), charts });
}

// harness/receipt/derive/phases.ts
var STEP_PREFIX = "step:";
function phasesOf(history, endMs) {
  const ends = new Map(history.of("step-end").map((end) => [STEP_PREFIX + end.step, end]));
  return history.of("phase").map(({ name, t }, index, phases) => {
    const end = ends.get(name);
    return {
      name,
      atMs: Math.round(t),
      durationMs: Math.round(phases[index + 1]?.t ?? endMs) - Math.round(t),
      waitedMs: end && Math.round(end.waitedMs),
      quietMs: end && Math.round(end.quietMs),
      outcome: end?.outcome,
      faults: end?.faults.length ? end.faults : void 0
    };
  });
}
function stepOfPhase(name) {
  return name.startsWith(STEP_PREFIX) ? name.slice(STEP_PREFIX.length) : void 0;
}

// harness/receipt/layout.ts
var RECEIPT_FILE = "receipt.yaml";
var EVIDENCE_FOLDER = "evidence";
var PLAN_FILE = "plan.json";
var RECORDS_FILE = "records.jsonl";
var RECEIPT_API = "fleetproof/v1";

// harness/data/errors.ts
function describePlace({ file, line, column }) {
  return [file, line, line === void 0 ? void 0 : column].filter((part) => part !== void 0).join(":");
}

// harness/receipt/unsound.ts
var UnsoundError = class extends Error {
  name = "UnsoundError";
  problems;
  constructor(problems) {
    super(problems.join("\n"));
    this.problems = problems;
  }
};
function unsound(cause, place) {
  return new UnsoundError([problemAt(cause, place)]);
}
function problemAt(cause, place) {
  return `${describePlace(place)}: ${cause}`;
}
function quoted(value, most = 160) {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > most ? `${text.slice(0, most)}\u2026` : text;
}

// harness/receipt/coherence.ts
function checkCoherence({ folder, plan, records, digests }) {
  const [run] = records;
  const planProblem = run?.type === "run" && run.planDigest === digestOfJson(plan) ? problemOfPlan(plan) : `was changed: its digest is not the planDigest in line 1 of ${RECORDS_FILE}`;
  if (planProblem) throw unsound(planProblem, { file: join(folder, PLAN_FILE) });
  const problemOf = recordChecker(plan);
  for (const record of records) {
    const problem = problemOf(record);
    if (problem) throw unsound(problem, { file: join(folder, RECORDS_FILE), line: record.seq });
    if (record.type === "log" && digests.get(record.file) !== record.digest) {
      const cause = digests.has(record.file) ? "was changed" : "is missing";
      throw unsound(`${cause}; line ${record.seq} of ${RECORDS_FILE} has its digest`, {
        file: `${folder}/${record.file}`
      });
    }
  }
}
function problemOfPlan(plan) {
  if (plan.apiVersion !== RECEIPT_API || plan.kind !== "Plan") return `is not a ${RECEIPT_API} Plan`;
  if ([plan, ...plan.steps, ...plan.clusters].some(({ name }) => typeof name !== "string")) return "lacks a name";
  if (plan.steps.length === 0) return "has no steps, so it proves nothing";
  if (plan.clusters.length === 0) return "has no clusters, so it proves nothing";
  if (new Set(plan.steps.map(({ name }) => name)).size < plan.steps.length) return "has two steps of one name";
  const chart = plan.charts.find(({ files, digest }) => digestOfJson(files) !== digest);
  if (chart) return `the files of chart ${quoted(chart.name)} do not have its digest`;
  const chartDigests = new Map(plan.charts.map(({ name, version, digest }) => [`${name}:${version}`, digest]));
  const revision = plan.revisions.find(
    ({ name, number, objects, charts, digest }) => revisionDigest(objects, charts) !== digest || name !== `r${number}-${shortDigest(digest)}` || Object.entries(charts).some(([key, wanted]) => chartDigests.get(key) !== wanted)
  );
  return revision && `the content of revision ${quoted(revision.id)} does not have its digest`;
}
function recordChecker(plan) {
  const clusters = /* @__PURE__ */ new Set([MANAGEMENT, ...[...plan.clusters, ...plan.laterClusters].map(({ name }) => name)]);
  const begun = /* @__PURE__ */ new Set();
  const ended = /* @__PURE__ */ new Set();
  return (record) => {
    if ("cluster" in record && record.cluster !== void 0 && !clusters.has(record.cluster)) {
      return `names the cluster ${quoted(record.cluster)}, which the plan lacks`;
    }
    const starting = record.type === "phase" ? stepOfPhase(record.name) : void 0;
    if (starting !== void 0) {
      const due = plan.steps[begun.size]?.name;
      if (starting !== due) return `begins the step ${quoted(starting)}, where the plan has ${quoted(due)}`;
      begun.add(starting);
    }
    if ((record.type === "action" || record.type === "step-end") && !begun.has(record.step)) {
      return `belongs to the step ${quoted(record.step)}, which has not begun`;
    }
    if (record.type === "step-end") {
      if (ended.has(record.step)) return `ends the step ${quoted(record.step)} a second time`;
      ended.add(record.step);
    }
    const open = record.type === "end" && record.outcome === "finished" && plan.steps.find(({ name }) => !ended.has(name));
    return open ? `says that the run finished, but the step ${quoted(open.name)} never ended` : void 0;
  };
}

// harness/claims/claim.ts
var finding = (state) => (observed, ...records) => ({
  state,
  observed,
  evidence: records.flatMap((record) => record ? [record.seq] : [])
});
var holds = finding("holds");
var pending = finding("pending");
var broken = finding("broken");
function allOf(findings) {
  if (findings.length === 0) return pending("nothing was seen");
  const state = ["broken", "pending"].find((worst) => findings.some((one) => one.state === worst)) ?? "holds";
  const speaking = findings.filter((one) => one.state === state);
  return {
    state,
    observed: listed([...new Set(speaking.map((one) => one.observed))], "; "),
    evidence: speaking.flatMap((one) => one.evidence)
  };
}
function worstVerdict(verdicts) {
  if (verdicts.includes("fail")) return "fail";
  return verdicts.length === 0 || verdicts.includes("inconclusive") ? "inconclusive" : "pass";
}
function listed(items, separator = ", ", most = 8) {
  if (items.length === 0) return "none";
  return items.slice(0, most).join(separator) + (items.length > most ? `${separator}and ${items.length - most} more` : "");
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function shown(value) {
  return value === void 0 ? "unset" : JSON.stringify(value);
}

// harness/claims/history.ts
var ClusterHistory = class {
  /** By kind, then `<namespace>/<name>`. */
  objects = /* @__PURE__ */ new Map();
  writes = [];
  watches = [];
  /** Each with whether it counts as many records as there are. */
  barriers = [];
  gaps = [];
  about;
  #count = 0;
  append(record) {
    if (record.type === "cluster") this.about = record;
    if (record.type === "barrier") this.barriers.push({ ...record, complete: record.count === this.#count });
    if (record.type === "write") this.writes.push(record);
    if (record.type === "object") this.#appendVersion(record);
    if (record.type === "write" || record.type === "object") this.#count++;
    if (record.type !== "watch") return;
    this.watches.push(record);
    if (record.state === "gap") this.gaps.push({ seq: record.seq, reason: `${record.kind}: ${record.reason}` });
  }
  #appendVersion(version) {
    const ofKind = entryOf(this.objects, kindKey(version), () => /* @__PURE__ */ new Map());
    const versions = entryOf(ofKind, `${version.namespace ?? ""}/${version.name}`, () => []);
    const last = versions.at(-1);
    if (last?.uid === version.uid && version.change === "modified" && (version.generation ?? 0) > (last.generation ?? 0) + 1) {
      this.gaps.push({ seq: version.seq, reason: `${version.kind} ${version.name} skipped a generation` });
    }
    versions.push(version);
  }
};
var History = class {
  #byType = /* @__PURE__ */ new Map();
  #clusters = /* @__PURE__ */ new Map();
  #actions = /* @__PURE__ */ new Map();
  #validations = /* @__PURE__ */ new Map();
  append(record) {
    entryOf(this.#byType, record.type, () => []).push(record);
    switch (record.type) {
      case "action":
        entryOf(this.#actions, actionKey(record.step, record.action, record.cluster), () => []).push(record);
        if (record.action === "validated") this.#validations.set(String(record.data.revision), record);
        break;
      case "cluster":
      case "watch":
      case "object":
      case "write":
      case "barrier":
        this.cluster(record.cluster).append(record);
    }
  }
  of(type) {
    return this.#byType.get(type) ?? [];
  }
  cluster(name) {
    return entryOf(this.#clusters, name, () => new ClusterHistory());
  }
  /** The management cluster's dry run of a revision. */
  validation(revision) {
    return this.#validations.get(revision);
  }
  actions(step, action, cluster) {
    return this.#actions.get(actionKey(step, action, cluster)) ?? [];
  }
};
function actionKey(step, action, cluster = "") {
  return `${step}/${action}/${cluster}`;
}
function entryOf(map, key, make) {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

// harness/scenario/plan-waves.ts
var KINDS = [
  "wave",
  "partial-rollout",
  "resume",
  "checkpoint",
  "hold",
  "lift-hold"
];
function isWaveStep(step) {
  return KINDS.includes(step.kind);
}
function isRelease(step) {
  return step.kind === "rollout" || step.kind === "wave" || step.kind === "partial-rollout";
}

// harness/data/kinds.ts
var CLUSTER_PROFILE = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterProfile" };
var PROFILE = { apiVersion: SVELTOS_CONFIG_API, kind: "Profile" };
var CLUSTER_SUMMARY = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterSummary" };
var SVELTOS_CLUSTER = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster" };
var RESOURCE_SUMMARY = { apiVersion: SVELTOS_LIB_API, kind: "ResourceSummary" };
var APPLICATION = { apiVersion: "argoproj.io/v1alpha1", kind: "Application" };
var HELM_RELEASE = { apiVersion: "helm.sh/v3", kind: "Release" };
var WORKLOADS = ["Deployment", "DaemonSet", "StatefulSet"].map((kind) => ({
  apiVersion: "apps/v1",
  kind
}));
function isKind(ref, ...kinds) {
  return kinds.some((kind) => kindKey(kind) === kindKey(ref));
}
function isProfile(ref) {
  return isKind(ref, CLUSTER_PROFILE, PROFILE);
}
function isWorkload(ref) {
  return isKind(ref, ...WORKLOADS);
}

// harness/claims/cluster/helm-release.ts
function releaseClaim(cluster, revision, replaced) {
  const { releases } = revision.deploys;
  const dropped = (replaced?.deploys.releases ?? []).filter(
    (old) => !releases.some((kept) => releaseName(kept) === releaseName(old))
  );
  return {
    name: "release",
    cluster,
    says: `${cluster} holds the Helm releases of ${revision.id}, with the planned charts and values.`,
    expected: [...releases.map(describePlanned), ...dropped.map((release) => `no ${releaseName(release)}`)].join("; "),
    leansOn: [],
    reads: [cluster],
    check: (window) => allOf([
      ...releases.map((release) => releaseAsPlanned(window, cluster, release)),
      ...dropped.map((release) => releaseAbsent(window, cluster, release))
    ])
  };
}
function notUpgradedClaim(cluster, held, quietMs) {
  const releases = held.flatMap(({ deploys }) => deploys.releases);
  return {
    name: "not-upgraded",
    cluster,
    says: `No Helm release on ${cluster} is upgraded again.`,
    expected: `${listed(releases.map(releaseName))} at one Helm revision throughout`,
    leansOn: [],
    reads: [cluster],
    quietMs,
    check: (window) => allOf(
      releases.map((release) => {
        const start = newestRelease(window, cluster, release, window.from);
        const changes2 = window.lives(cluster, HELM_RELEASE).flat().filter((one) => isOf(one, release) && window.contains(one));
        const last = changes2.toSorted((a, b) => a.facts.revision - b.facts.revision).at(-1);
        if (last)
          return broken(
            `${releaseName(release)} was written: Helm revision ${start?.facts.revision ?? "none"}, then ${last.facts.revision}`,
            start,
            last
          );
        return start ? holds(`${releaseName(release)} stayed at Helm revision ${start.facts.revision}`, start) : pending(`there is no ${releaseName(release)}`);
      })
    )
  };
}
function releaseAsPlanned(window, cluster, planned) {
  const release = newestRelease(window, cluster, planned);
  if (!release) return pending(`there is no ${releaseName(planned)}`);
  const { status, chart, chartVersion, revision } = release.facts;
  const summary = `${releaseName(planned)}: ${chart} ${chartVersion}, ${status} at Helm revision ${revision}`;
  const differences = differencesFrom(planned, release.facts);
  if (status !== "deployed" || differences.length > 0)
    return pending([summary, ...differences.slice(0, 8)].join(", "), release);
  return holds(`${summary}, values as planned`, release);
}
function releaseAbsent(window, cluster, planned) {
  const watch = window.watching(cluster, HELM_RELEASE);
  const release = newestRelease(window, cluster, planned);
  if (!watch) return pending("Helm releases are not being watched");
  if (release && release.facts.status !== "uninstalled")
    return pending(`${releaseName(planned)} is still there, ${release.facts.status}`, release);
  return holds(`no ${releaseName(planned)}`, release ?? watch);
}
function newestRelease(window, cluster, planned, seq = window.to) {
  const kept = window.all(cluster, HELM_RELEASE, seq).filter((one) => isOf(one, planned));
  return kept.toSorted((a, b) => a.facts.revision - b.facts.revision).at(-1);
}
function differencesFrom(planned, facts) {
  const { fingerprint } = planned;
  const sameChart = facts.chart === planned.chart && facts.chartVersion.replace(/^v/, "") === planned.version.replace(/^v/, "");
  const sameContent = !fingerprint || fingerprint.templates === facts.fingerprint.templates && (!fingerprint.defaults || fingerprint.defaults === facts.fingerprint.defaults);
  const paths = Object.keys(planned.valuesComplete ? { ...planned.values, ...facts.values } : planned.values).sort();
  return [
    ...sameChart ? [] : [`not ${planned.chart} ${planned.version}`],
    ...sameChart && !sameContent ? ["with other content than the approved chart"] : [],
    ...paths.filter((path) => !sameValue(planned.values[path], facts.values[path])).map((path) => `${path} is ${shown(facts.values[path])} and not ${shown(planned.values[path])}`)
  ];
}
function sameValue(planned, recorded) {
  const sealed = (value) => typeof value === "string" && !isSealed(value) ? seal(value) : value;
  return sameJson(planned, recorded) || sameJson(sealed(planned), sealed(recorded));
}
function describePlanned(release) {
  const values = Object.keys(release.values).sort().map((path) => `${path}=${shown(release.values[path])}`);
  const rest = release.valuesComplete ? "" : " (values from templates or other objects are not compared)";
  return `${releaseName(release)}: ${release.chart} ${release.version}, deployed, with values ${listed(values)}${rest}`;
}
function isOf({ namespace, facts }, planned) {
  return namespace === planned.namespace && facts.release === planned.name;
}
function releaseName({ namespace, name }) {
  return `release ${namespace}/${name}`;
}

// harness/data/quantity.ts
var QUANTITY = /^(\d+(?:\.\d+)?|\.\d+)(m|k|[MGTPE]|[KMGTPE]i)?$/;
var POWERS = "KMGTPE";
function sameQuantity(written, stored) {
  if (typeof stored !== "string" || typeof written !== "string" && typeof written !== "number") return false;
  if (typeof written === "string" && !/[a-z]/i.test(written + stored)) return false;
  const [a, b] = [thousandths(String(written)), thousandths(stored)];
  return a !== void 0 && a === b;
}
function thousandths(text) {
  const [, amount, suffix = ""] = QUANTITY.exec(text) ?? [];
  if (amount === void 0) return void 0;
  if (suffix === "m") return Number(amount);
  const power = suffix === "" ? 0 : POWERS.indexOf(suffix.charAt(0).toUpperCase()) + 1;
  return Math.round(Number(amount) * 1e3 * (suffix.endsWith("i") ? 1024 : 1e3) ** power);
}

// harness/claims/cluster/objects.ts
function expectClaims(cluster, expectations) {
  return expectations.map((expectation, index) => ({
    name: index === 0 ? "expect" : `expect-${index + 1}`,
    cluster,
    says: `${describeRef(expectation)} on ${cluster} is as the scenario expects.`,
    expected: describeFields(expectation.fields, expectation.fields) || "it exists",
    leansOn: isWorkload(expectation) || expectation.kind === "Pod" ? ["node-agent"] : [],
    reads: [cluster],
    check: (window) => objectAsExpected(window, cluster, expectation)
  }));
}
function resourcesClaim(cluster, revision, replaced) {
  const { objects } = revision.deploys;
  const dropped = revision.deploys.unlisted ? [] : (replaced?.deploys.objects ?? []).filter((old) => !objects.some((kept) => objectKey(kept) === objectKey(old)));
  return {
    name: "resources",
    cluster,
    says: `${cluster} holds the objects of ${revision.id}.`,
    expected: listed([
      ...objects.map(describeRef),
      ...dropped.filter(isWithdrawn).map((ref) => `no ${describeRef(ref)}`)
    ]),
    leansOn: [],
    reads: [cluster],
    check: (window) => allOf([
      ...objectsAsPlanned(window, cluster, revision),
      ...dropped.filter(isWithdrawn).map((ref) => objectAbsent(window, cluster, ref))
    ])
  };
}
function objectsAsPlanned(window, cluster, { deploys }) {
  return deploys.objects.map((object) => {
    const finding2 = objectAsExpected(window, cluster, object, asStored);
    const compared = counted(Object.keys(object.fields).length, "field");
    return finding2.state === "holds" ? { ...finding2, observed: `${describeRef(object)} (${compared} compared)` } : finding2;
  });
}
function objectAsExpected(window, cluster, expected, same = sameJson) {
  const object = window.latest(cluster, expected);
  if (!object || object.deleting)
    return pending(`${describeRef(expected)} is ${object ? "being deleted" : "absent"}`, object);
  const differing = Object.fromEntries(
    Object.entries(expected.fields).filter(([path, value]) => !same(value, object.fields[path]))
  );
  if (Object.keys(differing).length > 0)
    return pending(`${describeRef(expected)} has ${describeFields(differing, object.fields)}`, object);
  return holds(describeFields(expected.fields, object.fields) || "it exists", object);
}
function objectAbsent(window, cluster, ref) {
  const watch = window.watching(cluster, ref);
  const object = window.latest(cluster, ref);
  if (!watch) return pending(`${ref.kind} is not being watched`);
  return object ? pending(`${describeRef(ref)} is still there`, object) : holds(`no ${describeRef(ref)}`, window.changes(cluster, ref).at(-1) ?? watch);
}
function isWithdrawn({ kind }) {
  return kind !== "Namespace";
}
function describeFields(paths, values) {
  const fields = Object.keys(paths).sort().map((path) => `${path}=${shown(values[path])}`);
  return fields.length > 0 ? listed(fields) : "";
}
function asStored(written, stored) {
  if (stored === void 0) return !written;
  return sameJson(written, stored) || sameQuantity(written, stored);
}

// harness/claims/cluster/webhooks.ts
var UNANSWERED = /failed (calling|to call) webhook|conversion webhook for/;
function explainingWebhooks(said) {
  if (!UNANSWERED.test(said)) return said;
  return `${said}. An admission or conversion webhook did not answer. Under the stand-in node agent no pod serves one: switch the webhook off in the chart's values, set its failurePolicy to Ignore, or use --provider kind`;
}

// harness/claims/cluster/available.ts
function mayHaveWorkloads({ deploys }) {
  return deploys.releases.length > 0 || deploys.unlisted || deploys.objects.some(isWorkload);
}
function availableClaim(cluster, revision, count) {
  return {
    name: "available",
    cluster,
    says: `The workloads of ${revision.id} are available on ${cluster}.`,
    expected: `${count === void 0 ? "every workload that it deploys" : counted(count, "workload")}, with all replicas available at the current generation`,
    leansOn: ["node-agent"],
    reads: [cluster],
    check: (window) => available(window, cluster, revision, count)
  };
}
function staysHealthyClaim(cluster, held, quietMs) {
  return {
    name: "stays-healthy",
    cluster,
    says: `${cluster} stays healthy throughout.`,
    expected: `the content of ${listed(held.map(({ id }) => id))}, with every workload available at every moment`,
    leansOn: ["node-agent"],
    reads: [cluster],
    quietMs,
    check: (window) => allOf(held.map((revision) => lapse(window, cluster, revision) ?? available(window, cluster, revision)))
  };
}
function available(window, cluster, revision, count) {
  const { releases, objects } = revision.deploys;
  const content = [
    ...releases.map((release) => releaseAsPlanned(window, cluster, release)),
    ...objectsAsPlanned(window, cluster, revision)
  ];
  const site = revision.deploys.managementOnly ? MANAGEMENT : cluster;
  const basis = releases.length + objects.length > 0 ? allOf(content) : deployedUnlisted(window, site);
  if (basis.state !== "holds") return basis;
  const workloads = workloadsOf(window, cluster, revision, window.to);
  if (count !== void 0 && workloads.length !== count)
    return pending(`it has ${counted(workloads.length, "workload")}: ${listed(workloads.map(describeRef))}`);
  if (workloads.length === 0) return { ...basis, observed: "its content is there, and includes no workload" };
  return allOf(workloads.map((ref) => availability(ref, window.latest(cluster, ref))));
}
function lapse(window, cluster, revision, after = window.from) {
  for (const ref of workloadsOf(window, cluster, revision, after)) {
    for (const version of window.changes(cluster, ref)) {
      const finding2 = availability(ref, version.change === "deleted" ? void 0 : version);
      if (version.seq > after && finding2.state !== "holds") return broken(finding2.observed, version);
    }
  }
  return void 0;
}
function workloadsOf(window, cluster, { deploys, profile }, seq) {
  const refs = [
    ...deploys.releases.flatMap((release) => newestRelease(window, cluster, release, seq)?.facts.workloads ?? []),
    ...deploys.objects.filter(isWorkload),
    ...(deploys.unlisted ? WORKLOADS : []).flatMap(
      (kind) => window.all(cluster, kind, seq).filter(({ facts }) => facts.owner === profile.name)
    )
  ];
  return [...new Map(refs.map((ref) => [objectKey({ ...ref, namespace: ref.namespace ?? "default" }), ref])).values()];
}
function availability(ref, version) {
  if (!version || version.deleting)
    return pending(`${describeRef(ref)} is ${version ? "being deleted" : "absent"}`, version);
  const { current, wanted, available: ready, problem } = version.facts;
  const state = `${describeRef(ref)} ${ready}/${wanted}`;
  if (current && ready >= wanted) return holds(state, version);
  return pending(
    `${state}${current ? "" : ", not at its current generation"}${problem ? `: ${explainingWebhooks(problem)}` : ""}`,
    version
  );
}
function deployedUnlisted(window, cluster) {
  const isContent = ({ group, resource }) => cluster !== MANAGEMENT || !/^(leases|events|cluster\w+\.config\.projectsveltos\.io|profiles\.config\.projectsveltos\.io)\b/.test(
    `${resource}.${group}`
  );
  const shownBy = window.audited(cluster) ? window.history.cluster(cluster).writes.find(
    (write) => write.actor === "sveltos" && write.code < 300 && write.seq <= window.to && isContent(write)
  ) : window.watching(cluster, WORKLOADS[0]);
  return shownBy ? holds("deployed", shownBy) : pending("nothing was deployed");
}

// harness/scenario/plan.ts
var POLICY_CHECKS = [
  "schema-valid",
  "chart-version-pinned",
  "selector-not-empty",
  "no-inline-credential"
];
function revisionOf(plan, id) {
  const revision = plan.revisions.find((candidate) => candidate.id === id);
  if (!revision) throw new RangeError(`The plan has no revision ${id}`);
  return revision;
}
function holdsBefore(plan, step) {
  const previous = plan.steps[plan.steps.findIndex(({ name }) => name === step.name) - 1];
  return previous?.holds ?? Object.fromEntries(plan.clusters.map(({ name }) => [name, []]));
}

// harness/scenario/touched-features.ts
function touchedFeatures(before, after) {
  const features = Object.keys({ ...before?.deploys.features, ...after.deploys.features });
  return features.filter(
    (feature) => before?.deploys.features[feature]?.whole !== after.deploys.features[feature]?.whole
  );
}

// harness/claims/facts.ts
function dataDigest({ kind, data = {}, binaryData = {} }) {
  return digestOfJson(sealSecrets({ data: data ?? {}, binaryData }, kind));
}
var SVELTOS_MANAGERS = ["manager", "application/apply-patch"];

// harness/claims/release/unapproved.ts
function unapprovedWrites(window, revision, spec) {
  const approved = window.action("approved");
  return revision.objects.flatMap((object) => {
    const ref = refOf(object);
    const start = window.atStart(MANAGEMENT, ref);
    const first = window.changes(MANAGEMENT, ref).find((version) => !continues(start, version));
    if (!first) return [];
    if (!approved || first.seq < approved.seq)
      return [broken(`${describeRef(ref)} was written before the approval`, first, approved)];
    const planned = object === revision.objects.at(-1) ? spec : plannedData(object);
    const unapproved = planned === void 0 ? window.changes(MANAGEMENT, ref).find((version) => version.seq > first.seq && !continues(first, version)) : contentOf(first) !== planned && first;
    return unapproved ? [broken(`${describeRef(ref)} was given content that nobody approved`, unapproved)] : [];
  });
}
function continues(start, version) {
  if (start?.uid !== version.uid) return false;
  if (start.deleting) return true;
  return version.change !== "deleted" && contentOf(start) === contentOf(version);
}
function contentOf({ facts, generation, kind, content }) {
  return facts?.spec ?? facts?.data ?? generation ?? (kind === "Namespace" ? void 0 : content);
}
function plannedData(object) {
  return object.kind === "ConfigMap" || object.kind === "Secret" ? dataDigest(object) : void 0;
}

// harness/claims/release/applied.ts
function appliedClaim(revision, delivery) {
  return {
    name: "applied",
    says: `${revision.id} is pulled by digest and applied to the management cluster, and nobody edits it there.`,
    expected: `${describeRef(revision.profile)} as in ${revision.ociDigest}`,
    leansOn: [],
    reads: [MANAGEMENT],
    check: (window) => allOf([
      ...delivery === "direct" ? [pulledIntact(window, revision)] : [],
      ...unapprovedWrites(window, revision, plannedSpec(window, revision)),
      inPlace(window, revision)
    ])
  };
}
function inPlace(window, revision) {
  const rejected = window.action("rejected");
  if (rejected) return broken(`the management cluster refused it: ${rejected.data.message}`, rejected);
  const spec = plannedSpec(window, revision);
  return allOf(
    revision.objects.map((object) => {
      if (object === revision.objects.at(-1))
        return unedited(window, object, ({ facts }) => facts.spec === spec);
      const data = object.kind === "ConfigMap" || object.kind === "Secret" ? dataDigest(object) : void 0;
      return unedited(window, object, ({ facts }) => data === void 0 || facts?.data === data);
    })
  );
}
function plannedSpec(window, revision) {
  return textOf(window.history.validation(revision.id)?.data.specDigest);
}
function pulledIntact(window, revision) {
  const [pulled, delivered] = ["pulled", "delivered"].map((action) => window.action(action));
  if (!pulled)
    return delivered ? broken("it was applied without being pulled", delivered) : pending("it was not pulled");
  const { ociDigest, digest, intact } = pulled.data;
  if (ociDigest !== revision.ociDigest || digest !== revision.digest || intact !== true) {
    return broken(`the registry served other bytes: manifest ${ociDigest}, content ${digest}`, pulled);
  }
  return delivered ? holds("pulled intact", pulled, delivered) : pending("it was pulled, but not applied", pulled);
}
function unedited(window, object, asPlanned) {
  const ref = refOf(object);
  const isPlanned = (version) => version.change !== "deleted" && !version.deleting && asPlanned(version);
  const start = window.atStart(MANAGEMENT, ref);
  const versions = [...start ? [start] : [], ...window.changes(MANAGEMENT, ref)];
  const first = versions.find(isPlanned);
  if (!first)
    return pending(`${describeRef(ref)} ${versions.length > 0 ? "is not as planned" : "is absent"}`, versions.at(-1));
  const edit = versions.find((version) => version.seq > first.seq && !isPlanned(version));
  return edit ? broken(`${describeRef(ref)} was changed after it was applied`, first, edit) : holds(`${describeRef(ref)} is as planned`, first);
}

// harness/claims/cluster/provisioned.ts
function provisionedClaim(cluster, revision, replaced) {
  const features = Object.keys(revision.deploys.features).sort().join(" and ");
  return {
    name: "provisioned",
    cluster,
    says: `Sveltos reports ${features} Provisioned on ${cluster}, for ${revision.id}.`,
    expected: `${features} Provisioned, with this revision's spec and a hash that is not an earlier one's`,
    leansOn: ["heartbeat"],
    reads: [MANAGEMENT, cluster],
    check: (window) => provisioned(window, cluster, revision, replaced)
  };
}
function provisioned(window, cluster, revision, replaced) {
  const ref = summaryOf(window, cluster, revision);
  const summary = window.latest(MANAGEMENT, ref);
  if (!summary) {
    const profile = window.latest(MANAGEMENT, revision.profile);
    return pending(withMessages("there is no ClusterSummary", profile?.facts.messages ?? []), profile);
  }
  const { facts } = summary;
  const notYet = (state) => pending(withMessages(state, sveltosMessages(facts)), summary);
  const spec = plannedSpec(window, revision);
  if (summary.deleting) return notYet("the ClusterSummary is being deleted");
  if (facts.spec !== spec) return notYet("the ClusterSummary holds another revision's spec");
  if (facts.suspended) return notYet("reconciliation is suspended");
  const touched = touchedFeatures(replaced, revision);
  const features = Object.keys(revision.deploys.features).sort();
  for (const feature of features) {
    const { status = "not begun", hash } = facts.features[feature] ?? {};
    if (status !== "Provisioned" || !hash) return notYet(`${feature} is ${status}`);
    if (!touched.includes(feature)) continue;
    const specChanged = replaced?.deploys.features[feature]?.spec !== revision.deploys.features[feature]?.spec;
    const earlier = [
      window.atStart(MANAGEMENT, ref),
      ...specChanged ? window.changes(MANAGEMENT, ref).filter((one) => one.facts.spec !== spec) : []
    ];
    if (earlier.some((one) => one?.facts.features[feature]?.hash === hash))
      return notYet(`${feature} is Provisioned, but with the hash of an earlier revision`);
  }
  const write = window.writes(cluster).find(({ actor, code }) => actor === "sveltos" && code < 300);
  if (touched.length > 0 && window.audited(cluster) && !write && !revision.deploys.managementOnly)
    return notYet("Provisioned, but Sveltos's identity wrote nothing there");
  return holds(
    features.map((feature) => `${feature} Provisioned, hash ${facts.features[feature]?.hash}`).join("; "),
    summary
  );
}
function registeredName(window, cluster) {
  const { namespace = "", name = cluster } = window.history.cluster(cluster).about?.registeredAs ?? {};
  return `${namespace}/${name}`;
}
function summaryOf(window, cluster, { profile }) {
  const [namespace, name] = registeredName(window, cluster).split("/");
  return {
    ...CLUSTER_SUMMARY,
    namespace,
    name: `${profile.kind === "Profile" ? "p--" : ""}${profile.name}-sveltos-${name}`
  };
}
function sveltosMessages({ features, messages }) {
  return [.../* @__PURE__ */ new Set([...Object.values(features).flatMap(({ failure }) => failure ?? []), ...messages])];
}
function withMessages(state, messages) {
  return messages.length === 0 ? state : explainingWebhooks(`${state}; Sveltos says: ${listed(messages, "; ")}`);
}

// harness/claims/cluster/untouched.ts
function untouchedClaim(cluster, quietMs) {
  return {
    name: "untouched",
    cluster,
    says: `Sveltos writes nothing to ${cluster} during the whole step.`,
    expected: `no write by Sveltos, for at least ${quietMs / 1e3} s`,
    leansOn: ["heartbeat"],
    reads: [cluster, MANAGEMENT],
    quietMs,
    check(window) {
      const finding2 = untouched(window, cluster);
      return finding2.state === "holds" && deployUnderWay(window, cluster) || finding2;
    }
  };
}
function untouched(window, cluster) {
  const audited = window.audited(cluster);
  const hasClassifier = window.history.of("component").some(({ name, kind }) => kind === "real" && name.startsWith("classifier"));
  const bySveltos = window.writes(cluster).filter(({ actor }) => actor === "sveltos");
  const excused = hasClassifier ? bySveltos.filter(isForClassifierAgent) : [];
  const writes = bySveltos.filter((write) => !excused.includes(write));
  if (writes.length > 0)
    return broken(
      `${counted(writes.length, "write")} by Sveltos: ${listed(writes.map(describeWrite), ", ", 4)}`,
      ...writes
    );
  const changes2 = [...changedBySveltos(window, cluster), ...audited ? [] : deploysBegun(window, cluster)];
  if (changes2.length > 0)
    return broken(`Sveltos changed ${listed([...new Set(changes2.map(describeRef))])}`, ...changes2);
  if (!audited) return holds("no change by Sveltos; with no audit log, this rests on watches and field managers");
  if (excused.length === 0) return holds("no write by Sveltos in the audit log");
  return holds(
    `no write by Sveltos but those for the classifier's own agent: ${listed([...new Set(excused.map(describeWrite))], ", ", 40)}`,
    ...excused
  );
}
function deployUnderWay(window, cluster) {
  const registered = registeredName(window, cluster);
  for (const summary of window.all(MANAGEMENT, CLUSTER_SUMMARY)) {
    if (summary.facts.cluster !== registered || summary.facts.suspended) continue;
    const before = new Map(Object.entries(window.atStart(MANAGEMENT, summary)?.facts.features ?? {}));
    for (const [feature, { status, hash }] of Object.entries(summary.facts.features)) {
      if (status === "Provisioning" && hash !== before.get(feature)?.hash)
        return pending(`no write yet, but Sveltos has begun to deploy ${feature} there`, summary);
    }
  }
  return void 0;
}
function describeWrite({ verb, resource, namespace, name }) {
  return `${verb} ${resource} ${[namespace, name].filter(Boolean).join("/")}`.trim();
}
function isForClassifierAgent({ group, resource, namespace, name = "" }) {
  if (group === "lib.projectsveltos.io") return resource === "classifiers" || resource === "classifierreports";
  if (resource === "customresourcedefinitions")
    return name.endsWith(".lib.projectsveltos.io") && !name.startsWith("resourcesummaries.");
  if (resource === "namespaces") return name === "projectsveltos";
  return name.startsWith("sveltos-agent") && (namespace ?? "projectsveltos") === "projectsveltos";
}
function changedBySveltos(window, cluster) {
  return window.lives(cluster).flatMap(
    (versions) => versions.filter((version, index) => {
      if (!window.contains(version)) return false;
      if (isKind(version, HELM_RELEASE)) return true;
      const managers = version.change === "deleted" ? version.managers?.all : version.managers?.last;
      const changed = version.change === "deleted" || version.content !== versions[index - 1]?.content;
      return changed && !version.name.startsWith("sveltos-agent") && managers?.some((manager) => SVELTOS_MANAGERS.includes(manager));
    })
  );
}
function deploysBegun(window, cluster) {
  const registered = registeredName(window, cluster);
  const hashes = (version) => Object.values(version?.facts.features ?? {}).map(({ hash }) => hash).sort().join();
  return window.lives(MANAGEMENT, CLUSTER_SUMMARY).flatMap(
    (versions) => versions.filter(
      (one, index) => one.facts.cluster === registered && window.contains(one) && hashes(one) !== hashes(versions[index - 1])
    )
  );
}

// harness/claims/cluster/withdrawn.ts
function withdrawnClaim(cluster, lost, kept) {
  const keptNames = new Set(
    kept.flatMap(({ deploys }) => [...deploys.releases.map(releaseName), ...deploys.objects.map(objectKey)])
  );
  const releases = lost.flatMap(({ deploys }) => deploys.releases).filter((release) => !keptNames.has(releaseName(release)));
  const objects = lost.flatMap(({ deploys }) => deploys.objects).filter((ref) => isWithdrawn(ref) && !keptNames.has(objectKey(ref)));
  return {
    name: "withdrawn",
    cluster,
    says: `Sveltos removes ${listed(lost.map(({ record }) => record))} from ${cluster}.`,
    expected: `no ${listed(["ClusterSummary", "workload", ...releases.map(releaseName), ...objects.map(describeRef)], ", no ")}`,
    leansOn: ["heartbeat"],
    reads: [MANAGEMENT, cluster],
    check(window) {
      const keptWorkloads = new Set(
        kept.flatMap((revision) => workloadsOf(window, cluster, revision, window.to)).map(objectKey)
      );
      const workloads = lost.flatMap((revision) => workloadsOf(window, cluster, revision, window.from)).filter((ref) => !keptWorkloads.has(objectKey(ref)));
      return allOf([
        ...lost.map((revision) => summaryGone(window, cluster, revision)),
        ...releases.map((release) => releaseAbsent(window, cluster, release)),
        ...[...objects, ...workloads].map((ref) => objectAbsent(window, cluster, ref))
      ]);
    }
  };
}
function summaryGone(window, cluster, revision) {
  const last = window.changes(MANAGEMENT, summaryOf(window, cluster, revision)).at(-1);
  if (last?.change === "deleted") return holds(`the ClusterSummary of ${revision.record} was deleted`, last);
  return pending(
    withMessages(`the ClusterSummary of ${revision.record} was not deleted`, last ? sveltosMessages(last.facts) : []),
    last
  );
}

// harness/claims/cluster/index.ts
function heldAround(plan, step, cluster) {
  const revisions = (ids = []) => ids.map((id) => revisionOf(plan, id));
  const isFirst = plan.steps[0]?.name === step.name;
  return { before: isFirst ? [] : revisions(holdsBefore(plan, step)[cluster]), after: revisions(step.holds[cluster]) };
}
function arrivalClaims(plan, step, cluster, main, workloads) {
  const { before, after } = heldAround(plan, step, cluster);
  const gained = after.filter(({ id }) => !before.some((held) => held.id === id));
  return gained.flatMap((revision) => {
    const replaced = before.find(({ record }) => record === revision.record);
    const isMain = revision.id === main?.id;
    const claims = contentClaims(cluster, revision, replaced, isMain ? workloads : void 0);
    return isMain ? claims : claims.map((claim) => ({ ...claim, name: `${claim.name}-${revision.record}` }));
  });
}
function contentClaims(cluster, revision, replaced, workloads) {
  const has = (part) => [revision, replaced].some((one) => one?.deploys[part].length);
  return [
    provisionedClaim(cluster, revision, replaced),
    ...has("releases") ? [releaseClaim(cluster, revision, replaced)] : [],
    ...has("objects") ? [resourcesClaim(cluster, revision, replaced)] : [],
    ...mayHaveWorkloads(revision) || workloads !== void 0 ? [availableClaim(cluster, revision, workloads)] : []
  ];
}
function departureClaims(plan, step, cluster) {
  const { before, after } = heldAround(plan, step, cluster);
  const lost = before.filter(({ record }) => !after.some((held) => held.record === record));
  return [withdrawnClaim(cluster, lost, after)];
}
function bystanderClaims(plan, step, cluster, quietMs) {
  const { after } = heldAround(plan, step, cluster);
  return [
    untouchedClaim(cluster, quietMs),
    ...after.length > 0 ? [staysHealthyClaim(cluster, after, quietMs)] : [],
    ...after.some(({ deploys }) => deploys.releases.length > 0) ? [notUpgradedClaim(cluster, after, quietMs)] : []
  ];
}

// harness/claims/window.ts
var Window = class _Window {
  history;
  step;
  /** The `seq` after which the window begins. */
  from;
  to;
  end;
  /** The first step answers for every write since the cluster's birth. */
  #writesFrom;
  /** Undefined if the step never began. */
  static of(history, step) {
    const phase = history.of("phase").find(({ name }) => name === `step:${step}`);
    return phase && new _Window(history, step, phase.seq);
  }
  constructor(history, step, began) {
    const ends = history.of("step-end");
    const previous = ends.findLast(({ seq }) => seq < began);
    this.history = history;
    this.step = step;
    this.from = previous?.seq ?? began;
    this.#writesFrom = previous?.seq ?? 0;
    this.end = ends.find((end) => end.step === step && end.seq > began);
    this.to = this.end?.seq ?? Number.POSITIVE_INFINITY;
  }
  /** The first such action of this step. */
  action(action, cluster) {
    return this.history.actions(this.step, action, cluster).find(({ seq }) => seq <= this.to);
  }
  /** The object as it is at the window's end. */
  latest(cluster, ref) {
    return liveAt(this.versions(cluster, ref), this.to);
  }
  atStart(cluster, ref) {
    return liveAt(this.versions(cluster, ref), this.from);
  }
  /** The versions recorded inside the window. */
  changes(cluster, ref) {
    return this.versions(cluster, ref).filter((version) => this.contains(version));
  }
  /** Every version, of any time. A manifest may leave `default` out, or give a namespace to a kind that has none. */
  versions(cluster, ref) {
    const ofKind = this.history.cluster(cluster).objects.get(kindKey(ref));
    return ofKind?.get(`${ref.namespace ?? "default"}/${ref.name}`) ?? ofKind?.get(`/${ref.name}`) ?? [];
  }
  /** Each recorded object's versions. */
  lives(cluster, kind) {
    const { objects } = this.history.cluster(cluster);
    const kinds = kind ? [objects.get(kindKey(kind))] : [...objects.values()];
    return kinds.flatMap((ofKind) => [...ofKind?.values() ?? []]);
  }
  /** The objects of a kind that exist at `seq`, by default the window's end. */
  all(cluster, kind, seq = this.to) {
    return this.lives(cluster, kind).flatMap((versions) => liveAt(versions, seq) ?? []);
  }
  /** The record that shows a kind to be watched. Without one, an object's absence from the evidence means nothing. */
  watching(cluster, kind) {
    const watch = this.history.cluster(cluster).watches.findLast((one) => one.kind === kindKey(kind) && one.seq <= this.to);
    return watch?.state === "gap" ? void 0 : watch;
  }
  audited(cluster) {
    return this.history.cluster(cluster).about?.audited === true;
  }
  writes(cluster) {
    return this.history.cluster(cluster).writes.filter(({ seq }) => seq > this.#writesFrom && seq <= this.to);
  }
  /** The writes to an object that succeeded, less those to its status. */
  writesTo(cluster, ref) {
    const resource = this.history.cluster(cluster).watches.find((one) => one.kind === kindKey(ref) && one.resource)?.resource;
    const isNamespace = resource === "namespaces";
    return this.writes(cluster).filter(
      (write) => write.resource === resource && write.group === groupOf(ref.apiVersion) && write.subresource !== "status" && write.code < 300 && (write.name === ref.name || write.verb === "deletecollection") && (isNamespace || !write.namespace || write.namespace === (ref.namespace ?? "default"))
    );
  }
  contains({ seq }) {
    return seq > this.from && seq <= this.to;
  }
};
function liveAt(versions, seq) {
  const version = versions.findLast((candidate) => candidate.seq <= seq);
  return version?.change === "deleted" ? void 0 : version;
}

// harness/claims/drift/landed.ts
function landedClaim(step, cluster) {
  const { set, target } = step;
  return {
    name: "landed",
    cluster,
    says: `${describeRef(target)} is ${set ? "changed" : "deleted"} on ${cluster}, and that is seen to land.`,
    expected: set ? describeFields(set, set) : "a deletion",
    leansOn: [],
    reads: [cluster],
    check(window) {
      const drifted = window.action("drifted", cluster);
      const rejected = window.action("rejected", cluster);
      if (rejected) return broken(explainingWebhooks(`the drift was refused: ${rejected.data.message}`), rejected);
      if (!drifted) return pending("the drift was not made, since the drift agent never took its baseline");
      const landing = landingOf(window, step, cluster);
      if (!landing) return pending("the watch shows no such change", drifted);
      const { before, after } = landing;
      return holds(
        set ? `${describeFields(set, before.fields)}, then ${describeFields(set, after.fields)}` : "it was deleted",
        before,
        drifted,
        after
      );
    }
  };
}
function landingOf(window, { set, target }, cluster) {
  const drifted = window.action("drifted", cluster)?.data;
  if (!drifted) return void 0;
  const after = window.changes(cluster, target).find((version) => set ? version.rv === drifted.rv : version.change === "deleted" && version.uid === drifted.uid);
  const before = after && liveAt(window.versions(cluster, target), after.seq - 1);
  if (!after || !before) return void 0;
  const took = Object.entries(set ?? {}).every(
    ([path, value]) => asStored(value, after.fields[path]) && !sameJson(before.fields[path], after.fields[path])
  );
  return took ? { before, after } : void 0;
}

// harness/claims/drift/reported.ts
var WATCH_SKEW_MS = 5e3;
function reportedClaim(step, cluster, held) {
  return {
    name: "reported",
    cluster,
    says: `Sveltos takes up a report of the drift on ${cluster}.`,
    expected: "a ResourceSummary flags the change, and Sveltos then clears that feature's hash",
    leansOn: ["drift-agent"],
    reads: [cluster, MANAGEMENT],
    check: (window) => reported(window, step, cluster, held)
  };
}
function reported(window, step, cluster, held) {
  const flags = flagsAfterLanding(window, step, cluster, held);
  for (const { revision, flag } of flags) {
    const summaries = window.changes(MANAGEMENT, summaryOf(window, cluster, revision));
    const cleared = summaries.find(
      ({ t, facts }) => t >= flag.t - WATCH_SKEW_MS && flag.facts.changed.some((feature) => facts.features[feature] && !facts.features[feature].hash)
    );
    if (cleared)
      return holds(`${flag.facts.changed.join(" and ")} flagged as changed; Sveltos cleared the hash`, flag, cleared);
  }
  if (flags[0]) return pending("the drift was flagged, but Sveltos has not taken it up", flags[0].flag);
  const detecting = held.some(({ deploys }) => deploys.detectsDrift);
  return pending(
    `no drift was reported${detecting ? "" : "; the profile's syncMode is not ContinuousWithDriftDetection"}`
  );
}
function flagsAfterLanding(window, step, cluster, held) {
  const landed2 = landingOf(window, step, cluster)?.after;
  if (!landed2) return [];
  return held.flatMap(
    (revision) => reportsOf(window, cluster, revision).filter((flag) => window.contains(flag) && flag.facts.changed.length > 0 && comesAfter(flag, landed2)).map((flag) => ({ revision, flag }))
  );
}
function comesAfter(later, earlier) {
  return later.cluster === earlier.cluster ? Number(later.rv) > Number(earlier.rv) : later.seq > earlier.seq;
}
function reportsOf(window, cluster, revision) {
  const { namespace, name } = summaryOf(window, cluster, revision);
  const managed = window.lives(cluster, RESOURCE_SUMMARY).find((versions) => versions.at(-1)?.facts.summary === `${namespace}/${name}`);
  return managed ?? window.versions(MANAGEMENT, { ...RESOURCE_SUMMARY, namespace, name });
}

// harness/claims/drift/ignored.ts
function ignoredClaim(step, cluster, held) {
  const { set, target, quietMs } = step;
  return {
    name: "ignored",
    cluster,
    says: `The change to ${describeRef(target)} on ${cluster} is neither reported nor undone.`,
    expected: `${set ? describeFields(set, set) : "its absence"}, and no report, for at least ${quietMs / 1e3} s`,
    leansOn: ["drift-agent"],
    reads: [cluster, MANAGEMENT],
    quietMs,
    check(window) {
      const drifted = landingOf(window, step, cluster)?.after;
      if (!drifted) return pending("no drift landed, so none was ignored");
      const [report] = flagsAfterLanding(window, step, cluster, held);
      if (report) return broken("the drift was reported", drifted, report.flag);
      const undone = window.changes(cluster, target).filter(({ seq }) => seq > drifted.seq).find(
        ({ change, fields }) => !set || change === "deleted" || Object.keys(set).some((path) => !sameJson(fields[path], drifted.fields[path]))
      );
      if (undone) return broken("the drift was undone", drifted, undone);
      return holds(`${set ? describeFields(set, drifted.fields) : "absent"} throughout, and no report`, drifted);
    }
  };
}

// harness/claims/drift/restored.ts
function restoredClaim(step, cluster, held) {
  const planned = step.restores[cluster] ?? {};
  const unplanned = Object.keys(step.set ?? {}).filter((path) => !Object.hasOwn(planned, path)).sort();
  const values = [describeFields(planned, planned), ...unplanned.map((path) => `${path} as it was before`)].filter(
    Boolean
  );
  return {
    name: "restored",
    cluster,
    says: `Sveltos, and nobody else, restores ${describeRef(step.target)} on ${cluster}.`,
    expected: `${values.join(", ") || "the object again"}, written by Sveltos after the report, with no profile edit`,
    leansOn: ["drift-agent"],
    reads: [cluster, MANAGEMENT],
    check: (window) => restored(window, step, cluster, held)
  };
}
function restored(window, step, cluster, held) {
  const landing = landingOf(window, step, cluster);
  if (!landing) return pending("no drift landed, so none was repaired");
  const { before, after } = landing;
  const profiles = allOf(held.map((revision) => inPlace(window, revision)));
  if (profiles.state !== "holds") return profiles;
  const author = window.audited(cluster) ? authorByAudit(window, step, cluster) : void 0;
  if (author?.state === "broken") return author;
  const planned = step.restores[cluster] ?? {};
  const paths = { ...step.set, ...planned };
  const isRestored = (version) => version.change !== "deleted" && !version.deleting && Object.keys(paths).every(
    (path) => Object.hasOwn(planned, path) ? asStored(planned[path], version.fields[path]) : sameJson(before.fields[path], version.fields[path])
  );
  const since = window.changes(cluster, step.target).filter(({ seq }) => seq >= after.seq);
  const last = since.at(-1) ?? after;
  const repair = since.find(isRestored);
  if (!repair || !isRestored(last))
    return pending(
      `the drift stays: ${last.change === "deleted" ? "it is absent" : describeFields(paths, last.fields)}`,
      last
    );
  const attribution = author ?? authorByManagers(repair);
  if (attribution.state !== "holds") return attribution;
  if (reported(window, step, cluster, held).state !== "holds")
    return pending("it was restored, but not on a report of the drift", repair);
  if (!flagsAfterLanding(window, step, cluster, held).some(({ flag }) => comesAfter(repair, flag))) {
    return pending("it was restored before the drift was reported", repair);
  }
  const seconds = ((repair.t - after.t) / 1e3).toFixed(1);
  const finding2 = holds(
    `${describeFields(paths, repair.fields) || "it exists"} after ${seconds} s, ${attribution.observed}`,
    after,
    repair
  );
  return { ...finding2, evidence: [...finding2.evidence, ...attribution.evidence] };
}
function authorByAudit(window, { target }, cluster) {
  const writes = window.writesTo(cluster, target);
  const drift = writes.find(({ auditId }) => auditId === window.action("drifted", cluster)?.data.auditId);
  if (!drift) return pending("the audit log does not show the drift");
  const others = writes.filter((write) => write !== drift && write.actor !== "sveltos");
  if (others.length > 0)
    return broken(`${listed([...new Set(others.map(({ actor }) => actor))])} also wrote to it`, ...others);
  const repair = writes.find(({ seq }) => seq > drift.seq);
  return repair ? holds("written by Sveltos alone", repair) : pending("the audit log shows no write by Sveltos");
}
function authorByManagers(repair) {
  const { last = [] } = repair.managers ?? {};
  const others = last.filter((manager) => !SVELTOS_MANAGERS.includes(manager));
  if (last.length === 0 || others.length > 0)
    return broken(`it was restored by field manager ${listed(others)}`, repair);
  return holds("written by Sveltos's field manager; with no audit log, this rests on watches and field managers");
}

// harness/claims/drift/index.ts
function driftClaims(plan, step) {
  return Object.keys(step.holds).flatMap((cluster) => {
    if (!step.clusters.includes(cluster)) return bystanderClaims(plan, step, cluster, step.quietMs);
    const held = heldAround(plan, step, cluster).after;
    if (step.ignored)
      return [landedClaim(step, cluster), ignoredClaim(step, cluster, held), untouchedClaim(cluster, step.quietMs)];
    return [
      landedClaim(step, cluster),
      reportedClaim(step, cluster, held),
      restoredClaim(step, cluster, held),
      recoveredClaim(step, cluster, held)
    ];
  });
}
function recoveredClaim(step, cluster, held) {
  return {
    name: "recovered",
    cluster,
    says: `After the repair, ${cluster} is Provisioned and healthy again.`,
    expected: `${listed(held.map(({ id }) => id))} Provisioned, as planned and available`,
    leansOn: ["node-agent", "drift-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    check(window) {
      const report = reported(window, step, cluster, held);
      if (report.state !== "holds") return { ...report, state: "pending", observed: "no repair was begun" };
      return allOf(
        held.flatMap((revision) => [
          provisioned(window, cluster, revision, revision),
          available(window, cluster, revision)
        ])
      );
    }
  };
}

// harness/claims/general/compliance.ts
function complianceClaim(plan, step, { cluster, record, is, because }) {
  const revision = heldAround(plan, step, cluster).after.find((held) => held.record === record);
  return {
    name: `compliance-${record}`,
    cluster,
    says: `${cluster} is ${inWords(is)} ${is === "pending" ? "for" : "with"} ${revision.id}.`,
    expected: because ? `${inWords(is)}, with ${shown(because)} in the reason` : "Provisioned, as planned and available",
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    // A status lags behind its cause, so a standing counts only at the end of a whole window.
    quietMs: step.quietMs,
    check(window) {
      const { standing, reason } = complianceOf(window, cluster, revision);
      const asExpected = standing === is && reason.observed.includes(because ?? "");
      return {
        ...reason,
        state: asExpected ? "holds" : "pending",
        observed: `${inWords(standing)}: ${reason.observed}`
      };
    }
  };
}
function complianceOf(window, cluster, revision) {
  const status = provisioned(window, cluster, revision, revision);
  const content = available(window, cluster, revision);
  if (status.state === "holds") {
    const standing = content.state === "holds" ? "compliant" : "not-compliant";
    return { standing, reason: allOf([{ ...status, observed: "Provisioned" }, content]) };
  }
  const summary = window.latest(MANAGEMENT, summaryOf(window, cluster, revision));
  if (Object.values(summary?.facts.features ?? {}).some(({ failure }) => failure))
    return { standing: "not-compliant", reason: status };
  const ailing = workloadsOf(window, cluster, revision, window.to).some(
    (ref) => window.latest(cluster, ref)?.facts.problem
  );
  return ailing ? { standing: "not-compliant", reason: allOf([status, content]) } : { standing: "pending", reason: status };
}
function inWords(standing) {
  return standing.replace("-", " ");
}

// harness/data/field-path.ts
var SEGMENT = /(?:^|\.)([^.[\]"\s]+)|\[(0|[1-9]\d*)\]|\[("(?:[^"\\]|\\.)*")\]/y;
var PLAIN_KEY = /^[^.[\]"\s/]+$/;
function tryParsePath(path) {
  if (path === "" || path.startsWith(".")) return void 0;
  const segments = [];
  for (let offset = 0; offset < path.length; offset = SEGMENT.lastIndex) {
    SEGMENT.lastIndex = offset;
    const match = SEGMENT.exec(path);
    if (!match) return void 0;
    try {
      segments.push(match[1] ?? (match[2] === void 0 ? JSON.parse(match[3] ?? "") : Number(match[2])));
    } catch {
      return void 0;
    }
  }
  return segments;
}
function parsePath(path) {
  const segments = tryParsePath(path);
  if (!segments) throw new TypeError(`${JSON.stringify(path)} is not a field path`);
  return segments;
}
function formatPath(segments) {
  return segments.map((segment, index) => {
    if (typeof segment === "number") return `[${segment}]`;
    if (!PLAIN_KEY.test(segment)) return `[${JSON.stringify(segment)}]`;
    return index === 0 ? segment : `.${segment}`;
  }).join("");
}
function labelPath(key) {
  return formatPath(["metadata", "labels", key]);
}
function valueAt(root, path) {
  let node = root;
  for (const segment of typeof path === "string" ? parsePath(path) : path) {
    if (typeof segment === "number") node = Array.isArray(node) ? node[segment] : void 0;
    else node = isJsonObject(node) && Object.hasOwn(node, segment) ? node[segment] : void 0;
  }
  return node;
}

// harness/scenario/wave-state.ts
function stepsBefore(steps, step) {
  return steps.slice(
    0,
    steps.findIndex(({ name }) => name === step.name)
  );
}
function pausedWave(steps) {
  const last = steps.findLast(({ kind }) => kind === "wave" || kind === "resume");
  return last?.kind === "wave" && last.gate.pausesOn ? last : void 0;
}
function holdsInForce(steps) {
  const held = /* @__PURE__ */ new Map();
  for (const step of steps) {
    if (step.kind === "hold") for (const cluster of step.clusters) held.set(cluster, step);
    if (step.kind === "lift-hold") for (const cluster of step.clusters) held.delete(cluster);
  }
  return held;
}
function waveKeptBy(steps, step) {
  if (step.kind === "wave") return step;
  const wave = steps.find(({ name }) => name === step.wave);
  if (wave?.kind !== "wave") throw new RangeError(`The plan has no wave ${step.wave}`);
  return { ...wave, gate: { ...wave.gate, deadlineMs: step.deadlineMs } };
}
function lastKeeperOf(steps, wave) {
  return steps.find((step) => step.kind === "resume" && step.wave === wave.name) ?? wave;
}

// harness/claims/cluster/selects.ts
function selectsClaim(revision, clusters, before, quietMs) {
  return {
    name: "selects",
    says: `Sveltos matches ${revision.id} with the planned clusters, and with no other.`,
    expected: listed(clusters),
    leansOn: ["heartbeat", "classification"],
    reads: [MANAGEMENT],
    // That a profile matches nothing shows only with time.
    ...clusters.length === 0 ? { quietMs } : {},
    check(window) {
      const wanted = new Set(clusters.map((cluster) => registeredName(window, cluster)));
      const allowed = /* @__PURE__ */ new Set([...wanted, ...before.map((cluster) => registeredName(window, cluster))]);
      for (const version of window.changes(MANAGEMENT, revision.profile)) {
        const others = version.facts.selects.filter((name) => !allowed.has(name));
        if (others.length > 0) return broken(`it also matched ${listed(others)}`, version);
      }
      const profile = window.latest(MANAGEMENT, revision.profile);
      if (!profile || profile.facts.spec !== plannedSpec(window, revision))
        return pending("the revision is not on the management cluster", profile);
      const { selects, messages } = profile.facts;
      const exact = selects.length === wanted.size && selects.every((name) => wanted.has(name));
      if (exact && mayBeStale(window, revision, clusters))
        return pending(
          withMessages("no ClusterSummary has taken this revision, so the match may be an earlier one's", messages),
          profile
        );
      return exact ? holds(listed(clusters), profile) : pending(withMessages(`it matches ${listed(selects)}`, messages), profile);
    }
  };
}
function mayBeStale(window, revision, clusters) {
  const profile = revision.objects.at(-1);
  const isPaused = profile?.metadata.annotations?.["profile.projectsveltos.io/paused"] !== void 0;
  if (clusters.length === 0 || isPaused || valueAt(profile, "spec.syncMode") === "OneTime") return false;
  const spec = plannedSpec(window, revision);
  return !clusters.some(
    (cluster) => window.latest(MANAGEMENT, summaryOf(window, cluster, revision))?.facts.spec === spec
  );
}

// harness/claims/general/kept.ts
function intactClaim(cluster, revision, quietMs) {
  return {
    name: "intact",
    cluster,
    says: `${revision.id} stays intact on ${cluster}.`,
    expected: `its ClusterSummary and objects keep their UIDs, and it stays available, for at least ${quietMs / 1e3} s`,
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    quietMs,
    check(window) {
      const summary = summaryOf(window, cluster, revision);
      const lost = window.changes(MANAGEMENT, summary).find(({ change, deleting }) => deleting || change === "deleted");
      if (lost) return broken("its ClusterSummary was deleted", lost);
      const status = provisioned(window, cluster, revision, revision);
      return status.state === "holds" ? undisturbed(window, cluster, revision) : allOf([status, undisturbed(window, cluster, revision)]);
    }
  };
}
function leftClaim(cluster, revision, quietMs) {
  return {
    name: "left",
    cluster,
    says: `Sveltos stops managing ${revision.record} on ${cluster}, and leaves its content there.`,
    expected: `no ClusterSummary; its objects keep their UIDs, and stay available, for at least ${quietMs / 1e3} s`,
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    quietMs,
    check(window) {
      const last = window.changes(MANAGEMENT, summaryOf(window, cluster, revision)).at(-1);
      const gone = last?.change === "deleted";
      return allOf([
        (gone ? holds : pending)(`its ClusterSummary was ${gone ? "" : "not "}deleted`, last),
        undisturbed(window, cluster, revision)
      ]);
    }
  };
}
function redeployedClaim(cluster, held) {
  return {
    name: "redeployed",
    cluster,
    says: `Sveltos deploys to ${cluster} again, and it ends Provisioned and healthy.`,
    expected: `a new deployment; then ${listed(held.map(({ id }) => id))} Provisioned, as planned and available`,
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    check(window) {
      const [begun] = held.flatMap((revision) => {
        const ref = summaryOf(window, cluster, revision);
        const start = window.atStart(MANAGEMENT, ref)?.facts.features;
        return window.changes(MANAGEMENT, ref).filter(({ facts }) => !sameJson(facts.features, start));
      });
      if (!begun) return pending("Sveltos began no deployment");
      return allOf([
        holds("deployed again", begun),
        ...held.flatMap((one) => [provisioned(window, cluster, one, one), available(window, cluster, one)])
      ]);
    }
  };
}
function undisturbed(window, cluster, revision) {
  const { objects, releases } = revision.deploys;
  const all = [...objects, ...workloadsOf(window, cluster, revision, window.from)];
  const refs = [...new Map(all.map((ref) => [objectKey(ref), ref])).values()];
  const starts = refs.map((ref) => window.atStart(cluster, ref));
  for (const [index, ref] of refs.entries()) {
    const start = starts[index];
    if (!start) return pending(`${describeRef(ref)} was absent when the step began`);
    const lost = window.changes(cluster, ref).find((one) => one.change === "deleted" || one.deleting || one.uid !== start.uid);
    if (lost) return broken(`${describeRef(ref)} was deleted`, start, lost);
  }
  return allOf([
    ...refs.length > 0 ? [holds(`${counted(refs.length, "object")} with unchanged UIDs`, ...starts)] : [],
    ...releases.length > 0 ? [notUpgradedClaim(cluster, [revision], 0).check(window)] : [],
    lapse(window, cluster, revision) ?? available(window, cluster, revision)
  ]);
}

// harness/claims/general/consequences.ts
function clusterClaims(plan, step, cluster) {
  const { before, after } = heldAround(plan, step, cluster);
  const lost = before.filter(({ record }) => !after.some((held) => held.record === record));
  const left = lost.filter(leavesPolicies);
  const withdrawn = lost.filter((revision) => !left.includes(revision));
  const troubled = step.troubled.includes(cluster);
  const departures = [
    ...withdrawn.length > 0 ? [withdrawnClaim(cluster, withdrawn, [...after, ...left])] : [],
    ...left.map((revision) => named(leftClaim(cluster, revision, step.quietMs), revision))
  ];
  if (troubled) return departures;
  if (!step.reaches.includes(cluster)) return bystanderClaims(plan, step, cluster, step.quietMs);
  const redeploys = step.redeploys.filter((one) => one.cluster === cluster);
  const gained = after.filter((revision) => !before.includes(revision));
  if (gained.length + lost.length + redeploys.length === 0) return [redeployedClaim(cluster, after)];
  const ofHeld = after.flatMap((revision) => {
    const again = redeploys.find(({ record }) => record === revision.record)?.features;
    const claims = again || gained.includes(revision) ? contentClaims(cluster, revision, again && without(revision, again)) : [intactClaim(cluster, revision, step.quietMs)];
    return claims.map((claim) => named(claim, revision));
  });
  return [...departures, ...ofHeld];
}
function selectionClaims(plan, step) {
  const holders = (holds2, { id }) => Object.keys(holds2).filter((cluster) => holds2[cluster]?.includes(id));
  return plan.revisions.flatMap((revision) => {
    const [before, after] = [holders(holdsBefore(plan, step), revision), holders(step.holds, revision)];
    if (String(before) === String(after) || after.length === 0 && wasDeleted(plan, step, revision)) return [];
    return [named(selectsClaim(revision, after, before, step.quietMs), revision)];
  });
}
function wasDeleted(plan, step, { profile, id }) {
  const steps = [...stepsBefore(plan.steps, step), step];
  return steps.slice(steps.findIndex((one) => "revision" in one && one.revision === id)).some((one) => one.kind === "delete" && one.target.kind === profile.kind && one.target.name === profile.name);
}
function leavesPolicies({ objects }) {
  return valueAt(objects.at(-1), "spec.stopMatchingBehavior") === "LeavePolicies";
}
function without(revision, features) {
  const kept = Object.entries(revision.deploys.features).filter(([name]) => !features.includes(name));
  return { ...revision, deploys: { ...revision.deploys, features: Object.fromEntries(kept) } };
}
function named(claim, { record }) {
  return { ...claim, name: `${claim.name}-${record}` };
}

// harness/claims/general/authority.ts
function authorityMade(window, authority) {
  return window.history.actions(authority, "authority-made").find(({ seq }) => seq <= window.to);
}
function looksAt(window, action, { cluster, authority }) {
  return window.history.actions(window.step, action, cluster).filter(({ seq, data }) => seq <= window.to && data.authority === authority).map(({ seq, data }) => ({ seq, data }));
}

// harness/claims/general/key.ts
function keyClaim(condition) {
  const { id, cluster, authority, nodes } = condition;
  return {
    name: id,
    cluster,
    says: `When the step ends, a search of ${cluster} does not find the private key of ${authority}.`,
    expected: `in no ConfigMap, Secret or workload${nodes.length > 0 ? ", and in no node's trust store" : ""}, plain or encoded`,
    leansOn: nodes.length > 0 ? ["node-agent", "node-systems"] : [],
    reads: [cluster],
    check(window) {
      const searches = looksAt(window, "key-sought", condition);
      const found = searches.find(({ data }) => data.foundIn.length > 0);
      if (found) return broken(`it is in ${listed(found.data.foundIn)}`, found);
      const last = searches.at(-1);
      if (!last || last.data.objects === 0) return pending("no object was searched", last);
      return holds(`not in ${counted(last.data.objects, "object")} and ${counted(last.data.files, "file")}`, last);
    }
  };
}

// harness/scenario/plan-general.ts
function targetsOf(deed) {
  if (deed.kind === "apply") return deed.objects.map(refOf);
  if (deed.kind === "make-authority") return deed.targets;
  return "target" in deed ? [deed.target] : [];
}

// harness/claims/general/written.ts
function appliedClaim2(deed, cluster) {
  const targets = targetsOf(deed);
  const names = listed(targets.map(describeRef));
  const what = deed.kind === "apply" ? "The step's objects are applied" : "A new certificate authority is stored";
  return {
    name: "applied",
    cluster,
    says: `${what} on ${cluster}, and that is seen to land.`,
    expected: names,
    leansOn: [],
    reads: [cluster],
    check: (window) => allOf(targets.map((ref) => landed(window, cluster, ref, (version) => holds(describeRef(ref), version))))
  };
}
function patchedClaim({ target, set, remove }, cluster) {
  const paths = { ...set, ...Object.fromEntries(remove.map((path) => [path, void 0])) };
  return {
    name: "patched",
    cluster,
    says: `${describeRef(target)} is changed on ${cluster}, and that is seen to land.`,
    expected: describeFields(paths, set),
    leansOn: [],
    reads: [cluster],
    check: (window) => landed(window, cluster, target, (version) => {
      const took = Object.entries(set).every(([path, value]) => asStored(value, version.fields[path])) && remove.every((path) => version.fields[path] === void 0 || /\[\d+\]$/.test(path));
      const observed = describeFields(paths, version.fields);
      if (!window.contains(version)) return broken(`the patch changed nothing: ${observed}`, version);
      return took ? holds(observed, version) : broken(`the server stored ${observed}`, version);
    })
  };
}
function deletedClaim({ target }, cluster) {
  const mayLinger = isProfile(target);
  return {
    name: "deleted",
    cluster,
    says: `${describeRef(target)} is deleted on ${cluster}, and that is seen to land.`,
    expected: mayLinger ? "it was there, and is gone or marked for deletion" : "it was there, and is gone",
    leansOn: [],
    reads: [cluster],
    check: (window) => afterWrite(window, cluster, target, (write) => {
      const last = window.changes(cluster, target).findLast(({ uid }) => uid === write.data.uid);
      if (last?.change === "deleted") return holds("it is gone", write, last);
      if (!last?.deleting) return pending("the watch shows no deletion", write);
      return (mayLinger ? holds : pending)("it is marked for deletion", write, last);
    })
  };
}
function landed(window, cluster, ref, judge2) {
  return afterWrite(window, cluster, ref, (write) => {
    const version = window.versions(cluster, ref).find(({ seq, uid, rv }) => seq <= window.to && uid === write.data.uid && Number(rv) >= Number(write.data.rv));
    return version ? judge2(version) : pending(`the watch does not show the write to ${describeRef(ref)}`, write);
  });
}
function afterWrite(window, cluster, ref, judge2) {
  const find = (action) => window.history.actions(window.step, action, cluster).find(({ data }) => data.object === objectKey(ref));
  const [write, rejected] = [find("wrote"), find("write-refused")];
  if (rejected) return broken(`${cluster} refused it: ${rejected.data.message}`, rejected);
  return write ? judge2(write) : pending(`${describeRef(ref)} was not written`);
}

// harness/claims/general/membership.ts
function registrationOf(window, cluster) {
  const [namespace, name = cluster] = registeredName(window, cluster).split("/");
  return { ...SVELTOS_CLUSTER, namespace, name };
}
function labelClaim({ cluster, labels }) {
  return {
    name: "labels",
    cluster,
    says: `The labels of ${cluster} are changed, and stay so.`,
    expected: describeLabels(labels),
    leansOn: [],
    reads: [MANAGEMENT],
    check: (window) => landed(window, MANAGEMENT, registrationOf(window, cluster), () => hasLabels(window, cluster, labels))
  };
}
function labelledClaim({ cluster, labels }, quietMs) {
  return {
    name: "labelled",
    cluster,
    says: `${cluster} is seen with the labels that the profiles must follow.`,
    expected: describeLabels(labels),
    leansOn: ["classification"],
    reads: [MANAGEMENT],
    // That a label stays away shows only with time.
    ...Object.values(labels).includes(null) ? { quietMs } : {},
    check: (window) => hasLabels(window, cluster, labels)
  };
}
function joinedClaim({ name: cluster, labels }) {
  return {
    name: "joined",
    cluster,
    says: `${cluster} is registered with Sveltos during the step.`,
    expected: `a new SveltosCluster, ready, with ${describeLabels(labels)}`,
    leansOn: ["heartbeat"],
    reads: [MANAGEMENT, cluster],
    check(window) {
      const ref = registrationOf(window, cluster);
      const [start, now] = [window.atStart(MANAGEMENT, ref), window.latest(MANAGEMENT, ref)];
      if (start) return pending("it was registered before the step", start);
      return now?.fields["status.ready"] === true ? hasLabels(window, cluster, labels) : pending("it is not ready", now);
    }
  };
}
function removedClaim(cluster) {
  return {
    name: "removed",
    cluster,
    says: `${cluster} is no longer registered, and Sveltos keeps no ClusterSummary for it.`,
    expected: "its SveltosCluster deleted, and no ClusterSummary",
    leansOn: [],
    reads: [MANAGEMENT],
    check(window) {
      const ref = registrationOf(window, cluster);
      return afterWrite(window, MANAGEMENT, ref, (write) => {
        const last = window.changes(MANAGEMENT, ref).at(-1);
        const watch = window.watching(MANAGEMENT, CLUSTER_SUMMARY);
        const summaries = window.all(MANAGEMENT, CLUSTER_SUMMARY).filter(({ facts }) => facts.cluster === registeredName(window, cluster));
        return allOf([
          last?.change === "deleted" ? holds("it was deleted", write, last) : pending("it is still registered", last),
          watch ? holds("no ClusterSummary", watch) : pending("ClusterSummaries are not being watched"),
          ...summaries.map((summary) => pending(`ClusterSummary ${summary.name} is still there`, summary))
        ]);
      });
    }
  };
}
function hasLabels(window, cluster, labels) {
  const registration = window.latest(MANAGEMENT, registrationOf(window, cluster));
  if (!registration) return pending("it has no SveltosCluster");
  const seen = Object.keys(labels).map((key) => [key, registration.fields[labelPath(key)] ?? null]);
  const asPlanned = seen.every(([key, value]) => value === labels[key]);
  return (asPlanned ? holds : pending)(describeLabels(Object.fromEntries(seen)), registration);
}
function describeLabels(labels) {
  const keys = Object.keys(labels).sort();
  const each = keys.map((key) => labels[key] === null ? `no label ${key}` : `${key}=${shown(labels[key])}`);
  return keys.length > 0 ? listed(each) : "no labels";
}

// harness/claims/general/demands.ts
function describeDemands(condition) {
  const { name, count, fields, changed, replaced, unchanged, certificate } = condition;
  const howMany = count === void 0 ? "at least one" : `exactly ${count}`;
  return [
    name === void 0 && howMany,
    describeFields(fields, fields),
    changed && `a new value of ${listed(changed)}`,
    replaced && "none of them from before the step",
    unchanged && `the same UIDs, and the same ${unchanged === true ? "content" : listed(unchanged)}`,
    certificate && `no data but the certificate of ${certificate.of}, as ${certificate.key}`
  ].filter(Boolean).join("; ");
}
function meetsDemands(window, condition, object, start) {
  const { fields, show = [], changed = [], unchanged, certificate } = condition;
  const not = (what) => pending(`${describeRef(object)} ${what}`, object);
  const valuesAt = (paths) => describeFields(Object.fromEntries(paths.map((path) => [path, 0])), object.fields);
  if (object.deleting) return not("is being deleted");
  const wrong = Object.keys(fields).filter((path) => !sameJson(fields[path], object.fields[path]));
  const unset = [...changed, ...Array.isArray(unchanged) ? unchanged : []].filter((path) => !(path in object.fields));
  if (wrong.length + unset.length > 0) return not(`has ${valuesAt([...wrong, ...unset])}`);
  const earlier = start.find((one) => objectKey(one) === objectKey(object));
  if (changed.length > 0 && !earlier) return not("was not there when the step began");
  const same = changed.filter((path) => sameJson(earlier?.fields[path], object.fields[path]));
  if (same.length > 0) return not(`still has ${valuesAt(same)}`);
  if (condition.replaced && start.length === 0) return not("replaced nothing: there was none when the step began");
  if (condition.replaced && start.some(({ uid }) => uid === object.uid)) return not("is from before the step");
  if (certificate && !holdsCertificate(window, object, certificate))
    return not(`has other data than the certificate of ${certificate.of}`);
  const values = [
    valuesAt([...Object.keys(fields), ...show, ...changed]),
    certificate && `the certificate of ${certificate.of} alone`
  ].filter(Boolean);
  return holds([describeRef(object), ...values].join(": "), changed.length > 0 ? earlier : void 0, object);
}
function differenceFrom(start, now, what) {
  const added = now.find(({ uid }) => !start.some((one) => one.uid === uid));
  if (added) return `${describeRef(added)} was created`;
  for (const first of start) {
    const last = now.find(({ uid }) => uid === first.uid);
    if (!last || last.deleting) return `${describeRef(first)} was deleted, or lost its labels`;
    const differs = what === true ? last.content !== first.content : what.some((path) => !sameJson(last.fields[path], first.fields[path]));
    if (differs) return `${describeRef(first)} was changed`;
  }
  return void 0;
}
function holdsCertificate(window, object, { of, key }) {
  const { apiVersion, kind, name } = object;
  const pem = textOf(authorityMade(window, of)?.data.certificate);
  if (pem === void 0) return false;
  const data = { [key]: kind === "Secret" ? Buffer.from(pem).toString("base64") : pem };
  return object.facts?.data === dataDigest({ apiVersion, kind, metadata: { name }, data });
}

// harness/claims/general/selection.ts
var Selection = class {
  #window;
  #cluster;
  #condition;
  #lives;
  constructor(window, cluster, condition) {
    const { name, namespace } = condition;
    this.#window = window;
    this.#cluster = cluster;
    this.#condition = condition;
    const lives = name === void 0 ? window.lives(cluster, condition) : [window.versions(cluster, { ...condition, name })];
    this.#lives = lives.filter(([first]) => namespace === void 0 || (first?.namespace ?? namespace) === namespace).filter((versions) => versions.some((version) => this.#hasLabels(version)));
  }
  at(seq) {
    return this.#lives.flatMap((versions) => liveAt(versions, seq) ?? []).filter((one) => this.#hasLabels(one));
  }
  /** Each record after `from` that may have changed the selection, in order. */
  changesAfter(from) {
    const inside = this.#lives.flat().filter(({ seq }) => seq > from && seq <= this.#window.to);
    return inside.sort((a, b) => a.seq - b.seq);
  }
  /** An empty selection counts only if the kind is watched, and is no slip of the pen: some cluster must serve it. */
  absence(observed) {
    const { apiVersion, kind } = this.#condition;
    const { history, to } = this.#window;
    const watch = this.#window.watching(this.#cluster, this.#condition);
    if (!watch) return pending(`${kind} is not being watched`);
    const key = kindKey(this.#condition);
    const served = history.of("watch").some((one) => one.kind === key && one.state === "synced" && one.seq <= to);
    return served ? holds(observed, watch) : pending(`no watched cluster serves ${kind} in ${apiVersion}`, watch);
  }
  #hasLabels({ fields }) {
    return Object.entries(this.#condition.labels).every(([key, value]) => {
      const recorded = fields[labelPath(key)];
      return recorded === value || typeof recorded === "string" && isSealed(recorded) && recorded === seal(value);
    });
  }
};
function describeSelection({ kind, namespace, name, labels }) {
  const pairs = Object.keys(labels).sort().map((key) => `${key}=${labels[key]}`);
  const objects = name === void 0 ? `${kind}${namespace ? ` in ${namespace}` : ""}` : describeRef({ kind, namespace, name });
  return pairs.length > 0 ? `${objects} with ${pairs.join(",")}` : objects;
}

// harness/claims/general/objects.ts
function objectsClaim({ since, quietMs }, condition) {
  const { id, tense, cluster, absent } = condition;
  const span = since === void 0 ? "Throughout the step" : `From step ${since} to the end of this one`;
  const subject = describeSelection(condition);
  const isNegative = tense === "never" || absent;
  const demands = describeDemands(condition);
  const what = isNegative ? `no ${subject}${withFields(condition)}` : `${subject}${demands && ` (${demands})`}`;
  return {
    name: id,
    cluster,
    says: `${tense === "eventually" ? "When the step ends" : span}, ${cluster} has ${what}.`,
    expected: isNegative ? `none${withFields(condition)}` : demands || "it exists",
    leansOn: standInsBehind(condition),
    reads: [cluster],
    ...tense === "eventually" ? {} : { quietMs },
    ...condition.realNodesOnly ? { onlyIfReal: "node-agent" } : {},
    check(window) {
      const selection = new Selection(window, cluster, condition);
      if (tense === "eventually") return stateAt(window, selection, condition, window.to);
      const from = since === void 0 ? window.from : Window.of(window.history, since)?.from;
      if (from === void 0) return pending(`step ${since} was not run`);
      return isNegative ? never(selection, condition, from) : throughout(window, selection, condition, from);
    }
  };
}
function stateAt(window, selection, condition, seq) {
  const objects = selection.at(seq);
  const names = listed(objects.map(describeRef));
  if (condition.absent)
    return objects.length > 0 ? pending(`still there: ${names}`, ...objects) : selection.absence("none");
  if (objects.length === 0) return pending(`there is no ${describeSelection(condition)}`);
  if (objects.length !== (condition.count ?? objects.length))
    return pending(`${counted(objects.length, "object")}: ${names}`, ...objects);
  const start = selection.at(window.from);
  return allOf(objects.map((object) => meetsDemands(window, condition, object, start)));
}
function throughout(window, selection, condition, from) {
  const start = selection.at(from);
  const first = stateAt(window, selection, condition, from);
  if (first.state !== "holds")
    return { ...first, state: start.length > 0 ? "broken" : "pending", observed: `at the start, ${first.observed}` };
  for (const change of selection.changesAfter(from)) {
    const difference = condition.unchanged && differenceFrom(start, selection.at(change.seq), condition.unchanged);
    if (difference) return broken(difference, ...start, change);
    const state = stateAt(window, selection, condition, change.seq);
    if (state.state !== "holds") return broken(`for a time, ${state.observed}`, change);
  }
  return { ...first, observed: `${condition.unchanged ? "unchanged" : "throughout"}: ${first.observed}` };
}
function never(selection, condition, from) {
  const fits = ({ fields }) => Object.entries(condition.fields).every(([path, value]) => sameJson(value, fields[path]));
  for (const seq of [from, ...selection.changesAfter(from).map((change) => change.seq)]) {
    const found = selection.at(seq).find(fits);
    if (found) return broken(`there was ${describeRef(found)}${withFields(condition)}`, found);
  }
  return selection.absence("none at any moment");
}
function withFields({ fields }) {
  return Object.keys(fields).length > 0 ? ` with ${describeFields(fields, fields)}` : "";
}
function standInsBehind(condition) {
  const { apiVersion, kind } = condition;
  if (isWorkload(condition) || ["Pod", "Node", "Job", "ReplicaSet", "Service", "PersistentVolumeClaim"].includes(kind))
    return ["node-agent"];
  if (groupOf(apiVersion) !== groupOf(SVELTOS_LIB_API)) return [];
  if (kind === "SveltosCluster") return ["heartbeat", "classification"];
  return kind === "ResourceSummary" ? ["drift-agent"] : ["classification"];
}

// harness/data/fleet.ts
var TRUST_FOLDERS = {
  ubuntu: "/usr/local/share/ca-certificates",
  suse: "/etc/pki/trust/anchors"
};

// harness/claims/general/trust.ts
function trustClaim(step, condition) {
  const { id, tense, cluster, authority, trusted, nodes } = condition;
  const isNew = tense === "eventually" && trusted && authority === step.name;
  const when2 = tense === "throughout" ? "Before and after the step" : "When the step ends";
  const file = `${trusted ? "a" : "no"} file with its certificate in the trust store of ${listed(nodes.map(({ name }) => name))}`;
  const handshake = `${isNew ? "refused before, and " : ""}${trusted ? "accepted" : "refused"}`;
  return {
    name: id,
    cluster,
    says: `${when2}, ${trusted ? "every" : "no"} node of ${cluster} trusts the authority ${authority}.`,
    expected: `${file}; a TLS handshake that trusts only that store is ${handshake}`,
    leansOn: ["node-agent", "node-systems"],
    reads: [cluster],
    check(window) {
      const looks = looksAt(window, "trust-tested", condition);
      const before = looks.find(({ data }) => data.when === "before");
      const after = looks.filter(({ data }) => data.when === "after");
      const last = after.at(-1);
      if (!last) return pending("the nodes were not looked at");
      const final = (finding2) => finding2.state === "holds" ? finding2 : { ...finding2, state: "broken" };
      const judge2 = (look, wanted, lead = "") => {
        const finding2 = allOf(nodes.map((node) => onNode(window, authority, look, node, wanted)));
        return { ...finding2, observed: `${lead}${finding2.observed}` };
      };
      if (tense === "eventually" && !isNew) return judge2(last, trusted);
      if (!before) return pending("the nodes were not looked at before the step acted");
      if (tense === "throughout") return allOf([before, ...after].map((look) => final(judge2(look, trusted))));
      return allOf([final(judge2(before, false, "before: ")), judge2(last, true, "after: ")]);
    }
  };
}
function onNode(window, authority, look, { name, system }, trusted) {
  const made = authorityMade(window, authority);
  const seen = look.data.nodes.find(({ node }) => node === name);
  if (!made || !seen) return pending(`${name} was not looked at`, look);
  const digest = digestOf(String(made.data.certificate).trim());
  const file = Object.keys(seen.files).sort().find((one) => seen.files[one] === digest);
  const accepted = seen.handshake === "accepted";
  const store = file ? `has ${TRUST_FOLDERS[system]}/${file}` : `has no such file in ${TRUST_FOLDERS[system]}`;
  const asExpected = accepted === trusted && file !== void 0 === trusted;
  return (asExpected ? holds : pending)(
    `${name} ${store}, and ${accepted ? "accepts" : `refuses (${seen.handshake})`}`,
    look
  );
}

// harness/claims/general/index.ts
function generalClaims(plan, step) {
  return [...watchedClaims(plan, step), ...inspectedClaims(step)];
}
function watchedClaims(plan, step) {
  return [
    ...deedClaims(plan, step),
    ...step.labelled.map((change) => labelledClaim(change, step.quietMs)),
    ...selectionClaims(plan, step),
    ...Object.keys(step.holds).flatMap((cluster) => clusterClaims(plan, step, cluster)),
    ...step.compliance.map((standing) => complianceClaim(plan, step, standing)),
    ...step.conditions.flatMap((one) => one.about === "objects" ? [objectsClaim(step, one)] : [])
  ];
}
function inspectedClaims(step, conditions = step.conditions) {
  return conditions.flatMap((one) => {
    if (one.about === "objects") return [];
    return [one.about === "trust" ? trustClaim(step, one) : keyClaim(one)];
  });
}
function deedClaims(plan, step) {
  switch (step.kind) {
    case "apply":
    case "make-authority":
      return step.clusters.map((cluster) => appliedClaim2(step, cluster));
    case "patch":
      return step.clusters.map((cluster) => patchedClaim(step, cluster));
    case "delete":
      return step.clusters.map((cluster) => deletedClaim(step, cluster));
    case "label":
      return step.changes.map(labelClaim);
    case "add-cluster":
      return plan.laterClusters.filter(({ name }) => step.clusters.includes(name)).map(joinedClaim);
    case "remove-cluster":
      return step.clusters.map(removedClaim);
    case "expect":
      return [];
  }
}

// harness/scenario/changes-only.ts
function isWithin(path, parent) {
  return path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);
}
function departuresFrom(declared, changed) {
  const allowed = declared.map((path) => formatPath(parsePath(path)));
  return [
    ...changed.filter((path) => !allowed.some((parent) => isWithin(path, parent))).map((path) => `${path} changes too`),
    ...allowed.filter((parent) => !changed.some((path) => isWithin(path, parent))).map((path) => `${path} does not change`)
  ];
}

// harness/scenario/objections.ts
function failedChecks({ checks }, { approval }) {
  return checks.filter(({ name }) => !approval.waive?.includes(name)).flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`));
}
function undeclaredChanges({ changed }, { changesOnly }) {
  return changesOnly ? departuresFrom(changesOnly, changed) : [];
}
function wrongDigest(revision, { approval }) {
  const actual = revisionDigest(revision.objects, revision.charts);
  const other = [approval.digest, revision.digest].find((digest) => digest !== void 0 && digest !== actual);
  return other ? [`the approval is for ${other}, but the revision's content is ${actual}`] : [];
}

// harness/claims/release/approval.ts
function checksClaim(revision, release) {
  const waived = release.approval.waive ?? [];
  const required = POLICY_CHECKS.filter((name) => !waived.includes(name));
  return {
    name: "checks",
    says: `${revision.id} passes the policy checks before it is approved.`,
    expected: required.join(", ") + (waived.length > 0 ? `; waived: ${waived.join(", ")}` : ""),
    leansOn: [],
    reads: [],
    check(window) {
      const validated = window.action("validated");
      const approved = window.action("approved");
      const problems = failedChecks(revision, release);
      if (validated && validated.data.ok !== true) problems.unshift(`schema-valid: ${validated.data.message}`);
      if (problems.length > 0) return broken(listed(problems, "; "), validated);
      if (approved && !(validated && validated.seq < approved.seq))
        return broken("it was approved before it was checked", approved);
      return validated ? holds(`all ${required.length} passed`, validated) : pending("the management cluster has not checked it");
    }
  };
}
function changesOnlyClaim(revision, release) {
  return {
    name: "changes-only",
    says: `${revision.id} differs from ${revision.previous} only where the scenario says.`,
    expected: `changes at ${release.changesOnly?.join(", ")}, and nowhere else`,
    leansOn: [],
    reads: [],
    check(window) {
      const departures = undeclaredChanges(revision, release);
      const shownBy = window.action("validated");
      return departures.length > 0 ? broken(listed(departures, "; "), shownBy) : holds(`changes at ${listed(revision.changed)}`, shownBy);
    }
  };
}
function approvedClaim(revision, release) {
  const { by, digest = revision.digest } = release.approval;
  return {
    name: "approved",
    says: `Exactly ${revision.id} is approved, by a declared approver, before it is published.`,
    expected: `an approval of ${digest} by ${by}`,
    leansOn: [],
    reads: [],
    check(window) {
      const [approved, withheld, published] = ["approved", "withheld", "published"].map(
        (action) => window.action(action)
      );
      const [mismatch] = wrongDigest(revision, release);
      if (mismatch) return broken(mismatch, withheld);
      if (published && !(approved && approved.seq < published.seq))
        return broken("it was published with no approval", published);
      if (!approved)
        return pending(withheld ? `approval was withheld: ${textOf(withheld.data.reason)}` : "no approval", withheld);
      const exact = approved.data.digest === digest && approved.data.revision === revision.id && approved.data.by === by;
      return (exact ? holds : broken)(`${approved.data.by} approved ${approved.data.digest}`, approved);
    }
  };
}

// harness/claims/release/argocd.ts
var ARGOCD_MANAGER = "argocd-controller";
var APPLICATION_PREFIX = "fleetproof-";
function applicationOf({ record }) {
  return { ...APPLICATION, namespace: "argocd", name: APPLICATION_PREFIX + record };
}
function syncedClaim(revision) {
  return {
    name: "synced",
    says: `Argo CD syncs exactly the digest of ${revision.id}.`,
    expected: `Synced at ${revision.ociDigest}`,
    leansOn: [],
    reads: [MANAGEMENT],
    check(window) {
      const application = window.latest(MANAGEMENT, applicationOf(revision));
      if (!application) return pending("there is no Application");
      const { sync, revision: compared, phase, applied, messages } = application.facts;
      const exact = sync === "Synced" && phase === "Succeeded" && compared === revision.ociDigest && applied === revision.ociDigest;
      if (exact) return holds(`Synced at ${compared}`, application);
      const state = `${sync ?? "no status"} at ${compared ?? "no revision"}, last operation ${phase ?? "none"}`;
      return pending(messages.length > 0 ? `${state}; Argo CD says: ${listed(messages, "; ")}` : state, application);
    }
  };
}
function argoCdWroteClaim(revision, previous) {
  const differing = revision.objects.filter((object) => !previous?.objects.some((old) => sameJson(old, object)));
  const changed = differing.length > 0 ? differing.map(refOf) : [revision.profile];
  return {
    name: "written-by-argocd",
    says: `Argo CD's identity, and nobody else's, writes ${revision.id} to the management cluster.`,
    expected: `argocd writes ${listed(changed.map(describeRef))}`,
    leansOn: [],
    reads: [MANAGEMENT],
    check: (window) => allOf(changed.map((ref) => writtenByArgoCd(window, ref)))
  };
}
function writtenByArgoCd(window, ref) {
  if (!window.audited(MANAGEMENT)) return managedByArgoCd(window, ref);
  const writes = window.writesTo(MANAGEMENT, ref).filter(({ actor }) => actor !== "sveltos");
  const other = writes.find(({ actor }) => actor !== "argocd");
  if (other) return broken(`${other.actor} wrote ${describeRef(ref)}`, other);
  return writes.length > 0 ? holds(`argocd wrote ${describeRef(ref)}`, ...writes) : pending(`argocd has not written ${describeRef(ref)}`);
}
function managedByArgoCd(window, ref) {
  const known = [ARGOCD_MANAGER, ...SVELTOS_MANAGERS, ...window.atStart(MANAGEMENT, ref)?.managers?.all ?? []];
  const versions = window.changes(MANAGEMENT, ref);
  for (const version of versions) {
    const others = version.managers?.all.filter((manager) => !known.includes(manager)) ?? [];
    if (others.length > 0) return broken(`field manager ${listed(others)} wrote ${describeRef(ref)}`, version);
  }
  const written = versions.find(({ managers }) => managers?.last.includes(ARGOCD_MANAGER));
  if (!written) return pending(`${ARGOCD_MANAGER} has not written ${describeRef(ref)}`);
  const basis = "with no audit log, this rests on watches and field managers";
  return holds(`${ARGOCD_MANAGER} wrote ${describeRef(ref)}; ${basis}`, written);
}

// harness/claims/release/publication.ts
function refusedClaim(revision) {
  return {
    name: "refused-before-approval",
    says: `Publishing ${revision.id} is tried before its approval, and is refused: the registry does not hold it.`,
    expected: `a refusal, and no ${revision.name} in the registry`,
    leansOn: [],
    reads: [],
    check(window) {
      const early = publishedUnapproved(window);
      if (early) return early;
      const [refused, probed, approved] = ["refused", "probed", "approved"].map((action) => window.action(action));
      if (!refused || !probed || probed.seq < refused.seq || approved && approved.seq < probed.seq)
        return pending("no refusal was seen before the approval");
      const publishedEarlier = window.history.of("action").some(
        ({ action, data, seq }) => action === "published" && seq <= window.from && data.ociDigest === revision.ociDigest && String(data.revision).startsWith(`${revision.record}/`)
      );
      if (probed.data.tag !== false || probed.data.digest !== false && !publishedEarlier)
        return broken("the registry held it before its approval", probed);
      return holds(`refused (${refused.data.reason}); the registry answered 404`, refused, probed);
    }
  };
}
function earlierApprovalClaim(revision, previous) {
  return {
    name: "needs-own-approval",
    says: `The approval of ${previous.id} does not cover ${revision.id}.`,
    expected: `a refusal while ${previous.id} stands approved`,
    leansOn: [],
    reads: [],
    check(window) {
      const early = publishedUnapproved(window);
      if (early) return early;
      const refused = window.action("refused");
      const standing = window.history.of("action").find(({ action, data }) => action === "approved" && data.revision === previous.id);
      if (!refused || !standing || refused.seq < standing.seq)
        return pending("no refusal followed the earlier approval");
      return holds(`refused, although ${previous.id} was approved`, standing, refused);
    }
  };
}
function publishedClaim(revision) {
  return {
    name: "published",
    says: `Once approved, ${revision.id} is published as an OCI artifact.`,
    expected: `the registry holds ${revision.ociDigest}`,
    leansOn: [],
    reads: [],
    check(window) {
      const early = publishedUnapproved(window);
      if (early) return early;
      const [published, found] = ["published", "found"].map((action) => window.action(action));
      if (!published || !found) return pending("it was not published");
      if (published.data.ociDigest !== revision.ociDigest)
        return broken(`it was published as ${published.data.ociDigest}`, published);
      if (found.data.digest !== true || found.data.lasting === false)
        return broken("the registry took it, but does not hold it", published, found);
      return holds(`the registry holds ${published.data.reference}`, published, found);
    }
  };
}
function newDigestClaim(revision, previous) {
  return {
    name: "new-digest",
    says: `${revision.id} is published at another digest than ${previous.id}.`,
    expected: `not ${previous.ociDigest}`,
    leansOn: [],
    reads: [],
    check(window) {
      const published = window.action("published");
      const earlier = window.history.of("action").find(({ action, data }) => action === "published" && data.revision === previous.id);
      if (!published || !earlier) return pending("both were not published");
      const same = [previous.ociDigest, earlier.data.ociDigest].includes(published.data.ociDigest);
      return (same ? broken : holds)(String(published.data.ociDigest), earlier, published);
    }
  };
}
function publishedUnapproved(window) {
  const [published, approved] = ["published", "approved"].map((action) => window.action(action));
  return published && !(approved && approved.seq < published.seq) ? broken("it was published before it was approved", published) : void 0;
}

// harness/claims/release/index.ts
function releaseClaims(plan, release) {
  const revision = revisionOf(plan, release.revision);
  const previous = revision.previous === void 0 ? void 0 : revisionOf(plan, revision.previous);
  return [
    checksClaim(revision, release),
    ...release.changesOnly ? [changesOnlyClaim(revision, release)] : [],
    refusedClaim(revision),
    ...previous ? [earlierApprovalClaim(revision, previous)] : [],
    approvedClaim(revision, release),
    publishedClaim(revision),
    // A deleted profile may be rolled out again as it was.
    ...previous && previous.digest !== revision.digest ? [newDigestClaim(revision, previous)] : [],
    appliedClaim(revision, plan.delivery),
    ...plan.delivery === "argocd" ? [syncedClaim(revision), argoCdWroteClaim(revision, previous)] : []
  ];
}

// harness/claims/rollout.ts
function rolloutClaims(plan, step) {
  const revision = revisionOf(plan, step.revision);
  const perCluster = Object.keys(step.holds).flatMap((cluster) => {
    if (step.withdraws.includes(cluster)) return departureClaims(plan, step, cluster);
    if (!step.reaches.includes(cluster)) return bystanderClaims(plan, step, cluster, step.quietMs);
    return [...arrivalClaims(plan, step, cluster, revision, step.workloads), ...expectClaims(cluster, step.expect)];
  });
  const before = Object.entries(holdsBefore(plan, step));
  const selectedBefore = before.filter(([, ids]) => ids.some((id) => revisionOf(plan, id).record === revision.record));
  const selection = selectsClaim(
    revision,
    step.selects,
    selectedBefore.map(([cluster]) => cluster),
    step.quietMs
  );
  return [...releaseClaims(plan, step), selection, ...perCluster];
}

// harness/claims/waves/checkpoint.ts
function checkpointClaims(plan, step) {
  const held = new Map(
    Object.keys(step.holds).sort().map((cluster) => [cluster, (step.holds[cluster] ?? []).map((id) => revisionOf(plan, id))])
  );
  const perCluster = [...held].flatMap(([cluster, revisions]) => [
    revisionClaim(plan, cluster, revisions),
    ...valueClaims(step, cluster),
    stillUntouchedClaim(cluster)
  ]);
  return [...perCluster, accountedClaim(plan, step, held)];
}
function stillUntouchedClaim(cluster) {
  const { quietMs: _, ...claim } = untouchedClaim(cluster, 0);
  return { ...claim, expected: "no write by Sveltos since the step before" };
}
function holdsExactly(plan, window, cluster, revisions) {
  const watch = window.watching(MANAGEMENT, CLUSTER_SUMMARY);
  if (!watch) return pending("ClusterSummaries are not being watched");
  for (const other of plan.revisions) {
    const summary = revisions.some(({ record }) => record === other.record) ? void 0 : window.latest(MANAGEMENT, summaryOf(window, cluster, other));
    if (summary) return pending(`record ${other.record} is deployed to it too`, summary);
  }
  if (revisions.length === 0) return holds("no record is deployed to it", watch);
  const finding2 = allOf(
    revisions.flatMap((revision) => [
      provisioned(window, cluster, revision, revision),
      available(window, cluster, revision)
    ])
  );
  return finding2.state === "holds" ? { ...finding2, observed: `${listed(revisions.map(({ id }) => id))}, Provisioned and available` } : finding2;
}
function revisionClaim(plan, cluster, revisions) {
  return {
    name: "revision",
    cluster,
    says: `${cluster} holds exactly the planned revisions, and is healthy.`,
    expected: listed(revisions.map(({ id }) => id)),
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    check: (window) => holdsExactly(plan, window, cluster, revisions)
  };
}
function valueClaims({ value: path, values, seenIn }, cluster) {
  if (path === void 0) return [];
  const planned = Object.hasOwn(values, cluster) ? values[cluster] : void 0;
  const inHelm = (window) => {
    const watch = window.watching(cluster, HELM_RELEASE);
    const release = planned ? newestRelease(window, cluster, planned.release) : window.all(cluster, HELM_RELEASE).findLast(({ facts }) => Object.hasOwn(facts.values, path));
    const value = release?.facts.values[path];
    return (watch && sameJson(value, planned?.value) ? holds : pending)(`${path}=${shown(value)}`, release ?? watch);
  };
  const live = (window) => {
    if (!seenIn) return [];
    return [
      planned ? objectAsExpected(window, cluster, { ...seenIn, fields: { [seenIn.field]: planned.value } }) : objectAbsent(window, cluster, seenIn)
    ];
  };
  return [
    {
      name: "value",
      cluster,
      says: `${path} has its planned value on ${cluster}${seenIn ? `, in the Helm release and in ${describeRef(seenIn)}` : ""}.`,
      expected: `${path}=${shown(planned?.value)}`,
      leansOn: [],
      reads: [cluster],
      check: (window) => allOf([inHelm(window), ...live(window)])
    }
  ];
}
function accountedClaim(plan, step, held) {
  const onHold = holdsInForce(stepsBefore(plan.steps, step));
  const groups = /* @__PURE__ */ new Map();
  for (const [cluster, revisions] of held) {
    const where = `${onHold.has(cluster) ? "held at" : "on"} ${revisions.map(({ id }) => id).join(" and ") || "no revision"}`;
    if (!groups.has(where)) groups.set(where, []);
    groups.get(where)?.push(cluster);
  }
  const account = `${counted(held.size, "cluster")}: ${[...groups].map(([where, clusters]) => `${listed(clusters)} ${where}`).join("; ")}`;
  return {
    name: "accounted",
    says: "Every cluster is accounted for, and no record selects a cluster outside the plan.",
    expected: account,
    leansOn: ["node-agent", "heartbeat"],
    reads: [MANAGEMENT, ...held.keys()],
    check(window) {
      const known = new Set([...held.keys()].map((cluster) => registeredName(window, cluster)));
      for (const { profile, record } of plan.revisions) {
        const version = window.latest(MANAGEMENT, profile);
        const strangers = version?.facts.selects.filter((name) => !known.has(name)) ?? [];
        if (strangers.length > 0) return pending(`record ${record} also selects ${listed(strangers)}`, version);
      }
      const findings = [...held].map(([cluster, revisions]) => {
        const finding3 = holdsExactly(plan, window, cluster, revisions);
        return { ...finding3, observed: `${cluster}: ${finding3.observed}` };
      });
      const finding2 = allOf(findings);
      return finding2.state === "holds" ? { ...finding2, observed: account } : finding2;
    }
  };
}

// harness/claims/waves/health.ts
function targetsOf2(plan, wave) {
  const revision = revisionOf(plan, wave.revision);
  const before = holdsBefore(plan, wave);
  return wave.reaches.map((cluster) => {
    const replaced = before[cluster]?.map((id) => revisionOf(plan, id)).find(({ record }) => record === revision.record);
    return { wave, cluster, revision, replaced };
  });
}
function health(window, target) {
  const { wave, cluster, revision, replaced } = target;
  return allOf([
    window.step === wave.name ? provisioned(window, cluster, revision, replaced) : provisionedSince(window, target),
    available(window, cluster, revision, wave.workloads),
    ...wave.expect.map((expectation) => objectAsExpected(window, cluster, expectation))
  ]);
}
function healthySince(window, { wave, cluster, revision }) {
  const { releases, objects } = revision.deploys;
  const unbroken = (versions, alike) => {
    const seen = versions.filter(({ seq }) => seq <= window.to);
    const last = seen.at(-1);
    const lastBreak = seen.findLastIndex((one) => !last || one.uid !== last.uid || one.deleting || !alike(one, last));
    return seen.slice(lastBreak + 1, lastBreak + 2);
  };
  const starts = [
    ...unbroken(
      window.versions(MANAGEMENT, summaryOf(window, cluster, revision)),
      ({ facts }, last) => facts.spec === last.facts.spec && !facts.suspended && sameJson(facts.features, last.facts.features)
    ),
    ...releases.flatMap((planned) => {
      const release = newestRelease(window, cluster, planned);
      return release ? unbroken(
        window.versions(cluster, { ...release, ...HELM_RELEASE }),
        (one, last) => sameJson(one.facts, last.facts)
      ) : [];
    }),
    ...workloadsOf(window, cluster, revision, window.to).flatMap(
      (ref) => unbroken(
        window.versions(cluster, ref),
        ({ facts, generation }, last) => generation === last.generation && facts.current && facts.available >= facts.wanted
      )
    ),
    ...[...objects, ...wave.expect].flatMap(
      (object) => unbroken(
        window.versions(cluster, object),
        (one, last) => Object.keys(object.fields).every((path) => sameJson(one.fields[path], last.fields[path]))
      )
    )
  ];
  return starts.toSorted((a, b) => a.seq - b.seq).at(-1);
}
function causes(window, { cluster, revision }) {
  const summary = window.latest(MANAGEMENT, summaryOf(window, cluster, revision));
  const workloads = workloadsOf(window, cluster, revision, window.to).flatMap(
    (ref) => window.latest(cluster, ref) ?? []
  );
  return [
    ...summary ? sveltosMessages(summary.facts).map((message) => ({ message, record: summary })) : [],
    ...workloads.flatMap((record) => record.facts.problem ? [{ message: record.facts.problem, record }] : [])
  ];
}
function provisionedSince(window, { wave, cluster, revision, replaced }) {
  const ref = summaryOf(window, cluster, revision);
  const before = Window.of(window.history, wave.name)?.atStart(MANAGEMENT, ref);
  const now = window.latest(MANAGEMENT, ref);
  const isStale = (feature) => before?.facts.features[feature]?.hash !== void 0 && before.facts.features[feature].hash === now?.facts.features[feature]?.hash;
  const stale = touchedFeatures(replaced, revision).sort().find(isStale);
  return stale ? pending(`${stale} has the hash of an earlier revision`, now) : provisioned(window, cluster, revision, revision);
}

// harness/claims/waves/gate-state.ts
function gateState(window, gate, targets) {
  const standings = targets.map((target) => standingOf(window, target));
  const failed = standings.filter(({ state }) => state === "failed");
  const passed = standings.filter(({ state }) => state === "passed");
  const open = passed.length > 0 && passed.length + failed.length === standings.length;
  return { state: failed.length > gate.failureBudget ? "shut" : open ? "open" : "undecided", standings, failed };
}
function standingOf(window, target) {
  const { cluster, wave } = target;
  const deadline = deadlineOf(window, wave.gate);
  const barrier = seenUntil(window, cluster);
  const seen = barrier?.since ?? Number.NEGATIVE_INFINITY;
  const found = health(window, target);
  const since = found.state === "holds" ? healthySince(window, target) : void 0;
  const finding2 = {
    ...found,
    evidence: [...[since, barrier].flatMap((record) => record?.seq ?? []), ...found.evidence]
  };
  if (!since) return { cluster, state: seen >= deadline ? "failed" : "waiting", dueAt: deadline, finding: finding2 };
  if (since.t > deadline)
    return {
      cluster,
      state: "failed",
      dueAt: deadline,
      finding: { ...finding2, observed: "its unbroken health began only after the deadline" }
    };
  const dueAt = since.t + wave.gate.soakMs;
  return { cluster, state: seen >= dueAt ? "passed" : "soaking", dueAt, finding: finding2 };
}
function deadlineOf(window, { deadlineMs }) {
  return (window.action("began")?.t ?? Number.POSITIVE_INFINITY) + deadlineMs;
}
function seenUntil(window, cluster) {
  const [own, management] = [cluster, MANAGEMENT].map(
    (name) => window.history.cluster(name).barriers.findLast((one) => one.complete && window.contains(one))
  );
  return own && management && (own.since <= management.since ? own : management);
}

// harness/claims/waves/excused.ts
var OF_BYSTANDERS = ["untouched", "stays-healthy", "not-upgraded"];
function excusedByWaves(plan, step, claims) {
  if (step.kind === "checkpoint") return claims;
  const earlier = stepsBefore(plan.steps, step);
  const failing = new Set(pausedWave(earlier)?.gate.pausesOn?.clusters);
  const kept = claims.filter((claim) => !(failing.has(claim.cluster) && isOfBystander(claim)));
  const budgeted = new Map(
    earlier.filter((one) => one.kind === "wave" && one.gate.failureBudget > 0).flatMap((wave) => targetsOf2(plan, waveKeptBy(earlier, lastKeeperOf(earlier, wave)))).filter(({ cluster, revision }) => step.holds[cluster]?.includes(revision.id)).map((target) => [target.cluster, target])
  );
  const isExcusable = (claim) => budgeted.has(claim.cluster) && isOfBystander(claim);
  const merged = [...byCluster(kept.filter(isExcusable))].map(([cluster, own]) => {
    const target = budgeted.get(cluster);
    return unlessCounted(own, target, lastKeeperOf(earlier, target.wave).name);
  });
  return [...kept.filter((claim) => !isExcusable(claim)), ...merged];
}
function byCluster(claims) {
  const groups = /* @__PURE__ */ new Map();
  for (const claim of claims) groups.set(claim.cluster, [...groups.get(claim.cluster) ?? [], claim]);
  return groups;
}
function isOfBystander({ name }) {
  return OF_BYSTANDERS.includes(name);
}
function unlessCounted(claims, target, judgedIn) {
  const { cluster, wave } = target;
  return {
    name: "undisturbed-or-counted",
    cluster,
    says: `${cluster} stays as it is, unless it was counted against the failure budget of ${wave.name}.`,
    expected: claims.map(({ expected }) => expected).join("; "),
    leansOn: [...new Set(claims.flatMap(({ leansOn }) => leansOn))],
    reads: [...new Set(claims.flatMap(({ reads }) => reads))],
    quietMs: Math.max(...claims.map(({ quietMs = 0 }) => quietMs)),
    check(window) {
      const gate = Window.of(window.history, judgedIn);
      const opened = gate?.action("gate-opened");
      if (gate && opened && standingOf(gate, target).state === "failed")
        return holds(`not judged: it FAILED in ${wave.name}, within the budget`, opened);
      return allOf(claims.map((claim) => claim.check(window)));
    }
  };
}

// harness/claims/waves/gate.ts
var LEANS_ON = ["node-agent", "heartbeat"];
function gateClaim(wave, targets) {
  const { soakMs, deadlineMs, failureBudget } = wave.gate;
  const needed = failureBudget === 0 ? "every target" : `at least ${targets.length - failureBudget} of ${targets.length} targets`;
  return {
    name: "gate",
    says: `The targets of ${wave.name} pass its gate.`,
    expected: `${needed} healthy within ${deadlineMs / 1e3} s${soakMs > 0 ? `, then for ${soakMs / 1e3} s without a break` : ""}`,
    leansOn: LEANS_ON,
    reads: [MANAGEMENT, ...wave.reaches],
    check: (window) => gatePassed(window, wave, targets)
  };
}
function gatePassed(window, wave, targets) {
  const { state, standings, failed } = gateState(window, wave.gate, targets);
  const opened = window.action("gate-opened");
  if (state === "shut") {
    const finding2 = isSound(window, wave.reaches) ? broken : pending;
    return showing(
      finding2(
        `the rollout paused, as the budget allows ${counted(wave.gate.failureBudget, "failure")}: ${describe(failed)}`,
        window.action("gate-shut")
      ),
      failed
    );
  }
  if (state === "undecided") {
    const undecided = standings.filter((one) => one.state === "waiting" || one.state === "soaking");
    return showing(pending(describe(undecided)), undecided);
  }
  if (!opened) return pending("the gate was not opened");
  const passed = `${standings.length - failed.length} of ${standings.length} passed`;
  return showing(holds(failed.length > 0 ? `${passed}; within the budget, ${describe(failed)}` : passed, opened), [
    ...failed,
    ...standings
  ]);
}
function pausedClaim(wave, targets) {
  const { failureBudget, pausesOn } = wave.gate;
  const expected = pausesOn?.clusters ?? [];
  return {
    name: "paused",
    says: `The gate of ${wave.name} stays shut, and the rollout pauses.`,
    expected: `${listed(expected)} failed, where the budget allows ${counted(failureBudget, "failure")}`,
    leansOn: LEANS_ON,
    reads: [MANAGEMENT, ...wave.reaches],
    check(window) {
      const [opened, shut] = [window.action("gate-opened"), window.action("gate-shut")];
      if (opened) return broken("the gate opened", opened);
      const { state, failed } = gateState(
        window,
        wave.gate,
        targets.filter(({ cluster }) => expected.includes(cluster))
      );
      if (state !== "shut" || !shut) return pending("the gate has not shut on them");
      return showing(holds(describe(failed), shut), failed);
    }
  };
}
function failsClaim(target, cause) {
  const { cluster, revision, wave } = target;
  return {
    name: "fails",
    cluster,
    says: `${revision.id} fails on ${cluster}, for the cause that the scenario names.`,
    expected: `not healthy after ${wave.gate.deadlineMs / 1e3} s, with a failure that says "${cause}"`,
    leansOn: LEANS_ON,
    reads: [MANAGEMENT, cluster],
    check(window) {
      const { state, finding: finding2 } = standingOf(window, target);
      if (state === "passed") return { ...finding2, state: "broken", observed: "it passed the gate" };
      const summary = window.latest(MANAGEMENT, summaryOf(window, cluster, revision));
      if (!summary || summary.facts.spec !== plannedSpec(window, revision))
        return pending(`Sveltos never took ${revision.id} to it`, summary);
      const named2 = causes(window, target).find(({ message }) => message.includes(cause));
      if (state !== "failed" || finding2.state === "holds" || !named2) return { ...finding2, state: "pending" };
      return { state: "holds", observed: named2.message, evidence: [named2.record.seq, ...finding2.evidence] };
    }
  };
}
function recoveredClaim2(target, usual) {
  const { cluster, revision } = target;
  return {
    name: "recovered",
    cluster,
    says: `${cluster}, which failed, now holds ${revision.id} and is healthy.`,
    expected: "Provisioned, as planned and available",
    leansOn: LEANS_ON,
    reads: [MANAGEMENT, cluster],
    check: (window) => unlessUnmet(health(window, target), usual, window)
  };
}
function countedClaim(target, usual) {
  const { cluster, revision } = target;
  return {
    name: "passes-or-counted",
    cluster,
    says: `${cluster} passes the gate with ${revision.id}, or is counted against the failure budget.`,
    expected: "Provisioned, as planned and available; or a failure within the budget",
    leansOn: LEANS_ON,
    reads: [MANAGEMENT, cluster],
    check(window) {
      const { state, finding: finding2 } = standingOf(window, target);
      if (state === "passed") return unlessUnmet(finding2, usual, window);
      const tolerated = state === "failed" && window.action("gate-opened");
      return tolerated ? { ...finding2, state: "holds", observed: `FAILED, and counted against the budget: ${finding2.observed}` } : { ...finding2, state: "pending" };
    }
  };
}
function unlessUnmet(finding2, usual, window) {
  return allOf([finding2, ...usual.map((claim) => claim.check(window)).filter(({ state }) => state !== "holds")]);
}
function isSound(window, clusters) {
  return window.end?.faults.length === 0 && [MANAGEMENT, ...clusters].every((name) => window.history.cluster(name).gaps.every(({ seq }) => seq > window.to));
}
function describe(standings) {
  const words = ({ cluster, state, finding: finding2 }) => state === "soaking" ? `${cluster} is soaking` : `${cluster} ${state === "failed" ? "failed" : "is not healthy"}: ${finding2.observed}`;
  return listed(standings.map(words), "; ");
}
function showing(finding2, standings) {
  return { ...finding2, evidence: [...finding2.evidence, ...standings.flatMap((one) => one.finding.evidence)] };
}

// harness/claims/waves/hold.ts
function holdDeclaredClaim(step) {
  const done = step.kind === "hold" ? "placed" : "lifted";
  return {
    name: done,
    says: `A hold on ${listed(step.clusters)} is ${done}, by a declared team.`,
    expected: `${done} by ${step.by}`,
    leansOn: [],
    reads: [],
    check(window) {
      const action = window.action(step.kind);
      if (!action) return pending("nothing was recorded");
      return (action.data.by === step.by ? holds : broken)(
        `${done} by ${action.data.by}${action.data.reason ? `: ${action.data.reason}` : ""}`,
        action
      );
    }
  };
}
function heldClaim(plan, step, cluster, hold) {
  const revisions = (hold.holds[cluster] ?? []).map((id) => revisionOf(plan, id));
  const ids = revisions.length > 0 ? listed(revisions.map(({ id }) => id)) : "no revision";
  const repaired = step.kind === "drift" && step.clusters.includes(cluster);
  return {
    name: "held",
    cluster,
    says: `${cluster} is held at ${ids}.`,
    expected: `${ids} throughout${repaired ? "" : ", and no write by Sveltos"}`,
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    check(window) {
      for (const revision of revisions) {
        const moved = window.changes(MANAGEMENT, summaryOf(window, cluster, revision)).find(({ facts }) => facts.spec !== plannedSpec(window, revision));
        if (moved) return broken(`its ClusterSummary left ${revision.id}`, moved);
      }
      return allOf([holdsExactly(plan, window, cluster, revisions), ...repaired ? [] : [untouched(window, cluster)]]);
    }
  };
}

// harness/claims/waves/partial.ts
function partialClaims(plan, step) {
  const revision = revisionOf(plan, step.revision);
  const before = Object.keys(step.holds).filter(
    (cluster) => heldAround(plan, step, cluster).before.some(({ record }) => record === revision.record)
  );
  const perCluster = Object.keys(step.holds).sort().flatMap(
    (cluster) => step.among.includes(cluster) ? [failsOrWaitsClaim(plan, step, revision, cluster)] : bystanderClaims(plan, step, cluster, step.quietMs)
  );
  return [
    ...releaseClaims(plan, step),
    selectsClaim(revision, step.selects, before, step.quietMs),
    countClaim(step, revision),
    ...perCluster
  ];
}
function reachedBy(window, step, revision) {
  return step.among.filter((cluster) => isReached(window, revision, cluster));
}
function stalledAt(window, step, revision) {
  const failures = reachedBy(window, step, revision).map(
    (cluster) => firstFailure(window, step, revision, cluster)?.version.t
  );
  return failures.length === step.count && failures.every((t) => t !== void 0) ? Math.max(...failures) : void 0;
}
function countClaim(step, revision) {
  return {
    name: "count",
    says: `Exactly ${step.count} of ${step.among.length} clusters ${step.count === 1 ? "gets" : "get"} ${revision.id}.`,
    expected: `${step.count} of ${listed(step.among)}, and no more for ${step.quietMs / 1e3} s after the failure`,
    leansOn: ["heartbeat"],
    reads: [MANAGEMENT, ...step.among],
    quietMs: step.quietMs,
    check(window) {
      const reached = reachedBy(window, step, revision);
      const observed = `${reached.length} of ${step.among.length}: ${listed(reached)}`;
      const shownBy = reached.map(
        (cluster) => withSpec(window, revision, cluster)[0] ?? window.writes(cluster).find(({ actor }) => actor === "sveltos")
      );
      if (reached.length > step.count) return broken(observed, ...shownBy);
      const stalled = stalledAt(window, step, revision);
      if (stalled === void 0)
        return pending(
          reached.length < step.count ? observed : `${observed}, but no such failure keeps the others waiting`,
          ...shownBy
        );
      const barriers = step.among.map((cluster) => seenUntil(window, cluster));
      const watched = barriers.every((barrier) => barrier && barrier.since - stalled >= step.quietMs);
      return watched ? holds(observed, ...shownBy, ...barriers) : pending(`${observed}, but the others were not watched for long enough`, ...shownBy);
    }
  };
}
function failsOrWaitsClaim(plan, step, revision, cluster) {
  const held = heldAround(plan, step, cluster).before;
  const waits = (window) => {
    const kept = held.flatMap((one) => [
      provisioned(window, cluster, one, one),
      lapse(window, cluster, one) ?? available(window, cluster, one)
    ]);
    const finding2 = allOf([untouched(window, cluster), ...kept]);
    const state = held.length > 0 ? `, and still reads Provisioned, for ${listed(held.map(({ id }) => id))}` : "";
    return finding2.state === "holds" ? { ...finding2, observed: `it was not written to${state}` } : finding2;
  };
  const fails = (window) => {
    const failure = firstFailure(window, step, revision, cluster);
    if (!failure)
      return pending("it was reached, but Sveltos reports no such failure", withSpec(window, revision, cluster).at(-1));
    return allOf([
      holds(`it got ${revision.id}, and failed: ${failure.message}`, failure.version),
      ...step.workloads === void 0 ? [] : [available(window, cluster, revision, step.workloads)],
      ...step.expect.map((expectation) => objectAsExpected(window, cluster, expectation))
    ]);
  };
  return {
    name: "fails-or-waits",
    cluster,
    says: `${cluster} either gets ${revision.id} and fails, or stays as it was.`,
    expected: `a failure${step.failsWith ? ` that says "${step.failsWith}"` : ""}; or no write by Sveltos`,
    leansOn: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    quietMs: step.quietMs,
    check: (window) => isReached(window, revision, cluster) ? fails(window) : waits(window)
  };
}
function isReached(window, revision, cluster) {
  return withSpec(window, revision, cluster).length > 0 || untouched(window, cluster).state === "broken";
}
function withSpec(window, revision, cluster) {
  const spec = plannedSpec(window, revision);
  return window.changes(MANAGEMENT, summaryOf(window, cluster, revision)).filter(({ facts }) => facts.spec === spec);
}
function firstFailure(window, { failsWith = "" }, revision, cluster) {
  const versions = withSpec(window, revision, cluster);
  const failing = ({ facts }) => Object.values(facts.features).filter(({ failure }) => failure?.includes(failsWith));
  for (const version of versions.slice(versions.findLastIndex((one) => failing(one).length === 0) + 1)) {
    const [message] = failing(version).flatMap(({ status, failure }) => status.startsWith("Failed") && failure ? [failure] : []).sort();
    if (message) return { version, message };
  }
  return void 0;
}

// harness/claims/waves/pause.ts
var RELEASING = ["approved", "published", "delivered"];
function nothingApprovedClaim(plan, wave) {
  const paused = plan.revisions.findIndex(({ id }) => id === wave.revision);
  const later = plan.revisions.slice(paused + 1).map(({ id }) => id);
  const { record } = revisionOf(plan, wave.revision);
  const profiles = [
    ...new Map(plan.revisions.filter((one) => one.record !== record).map((one) => [one.record, one.profile])).values()
  ];
  return {
    name: "nothing-approved",
    says: `While ${wave.name} is paused, no later revision is approved, published or applied.`,
    expected: later.length > 0 ? `no approval of ${listed(later)}` : "no approval",
    leansOn: [],
    reads: [MANAGEMENT],
    check(window) {
      const from = Window.of(window.history, wave.name)?.from;
      if (from === void 0) return pending(`${wave.name} was not run`);
      const moved = window.history.of("action").find(
        ({ action, data, seq }) => RELEASING.includes(action) && seq <= window.to && (later.includes(String(data.revision)) || seq > from && data.revision !== wave.revision)
      );
      if (moved) return broken(`${moved.data.revision} was ${moved.action}`, moved);
      for (const profile of profiles) {
        const versions = window.versions(MANAGEMENT, profile);
        const edit = versions.find(
          ({ seq, facts, change, deleting }, index) => seq > from && seq <= window.to && (change === "deleted" || deleting || facts.spec !== versions[index - 1]?.facts.spec)
        );
        if (edit) return broken(`${describeRef(profile)} was changed on the management cluster`, edit);
      }
      const shut = window.history.actions(wave.name, "gate-shut")[0];
      return shut ? holds("no approval, and no other record's profile changed", shut) : pending("the gate has not shut");
    }
  };
}
function unwrittenClaim(cluster, wave, steps) {
  return {
    name: "unwritten-while-paused",
    cluster,
    says: `Sveltos writes nothing to ${cluster} from the start of ${wave.name} until its gate opens.`,
    expected: `no write by Sveltos during ${listed(steps.map(({ name }) => name))}`,
    leansOn: ["heartbeat"],
    reads: [cluster, MANAGEMENT],
    check: (window) => allOf(
      steps.map(({ name }) => {
        const part = Window.of(window.history, name);
        return part ? untouched(part, cluster) : pending(`${name} was not run`);
      })
    )
  };
}

// harness/claims/waves/returns.ts
function returnsClaims(plan, release) {
  const revision = revisionOf(plan, release.revision);
  if (revision.origin.returnsTo === void 0) return [];
  const earlier = revisionOf(plan, revision.origin.returnsTo);
  return [
    {
      name: "returns-exactly",
      says: `${revision.id} is the very artifact that was published as ${earlier.id}.`,
      expected: earlier.ociDigest,
      leansOn: [],
      reads: [],
      check(window) {
        const now = window.action("published");
        const then = window.history.of("action").find(({ action, data }) => action === "published" && data.revision === earlier.id);
        if (!now || !then) return pending("they were not both published");
        const same = revision.digest === earlier.digest && [now, then].every(({ data }) => data.ociDigest === earlier.ociDigest);
        return (same ? holds : broken)(String(now.data.ociDigest), then, now);
      }
    }
  ];
}

// harness/claims/waves/unlocked.ts
function unlockedClaims(plan, release, earlier) {
  const revision = revisionOf(plan, release.revision);
  const keys = [...lastGate(plan, earlier), ...promotedFrom(plan, revision, earlier)];
  if (keys.length === 0) return [];
  return [
    {
      name: "unlocked",
      says: `The approval of ${revision.id} follows the evidence that unlocked it.`,
      expected: `first ${keys.map(({ what }) => what).join(" and ")}, then the approval`,
      leansOn: ["node-agent", "heartbeat"],
      reads: [MANAGEMENT, ...new Set(keys.flatMap(({ clusters }) => clusters))],
      check: (window) => allOf(keys.map((key) => follows(window, revision, key)))
    }
  ];
}
function follows({ history }, revision, key) {
  const approved = history.of("action").find(({ action, data }) => action === "approved" && data.revision === revision.id);
  if (!approved) return pending("no approval");
  const earlier = Window.of(history, key.step);
  if (!earlier?.end || approved.seq < earlier.end.seq)
    return broken(`it was approved before ${key.step} had ended`, approved);
  const shown2 = key.shown(earlier);
  if (shown2.state !== "holds") return broken(`it was approved without this: ${key.what} (${shown2.observed})`, approved);
  return {
    ...holds(`${key.what}, and then ${approved.data.by} approved`),
    evidence: [approved.seq, earlier.end.seq, ...shown2.evidence]
  };
}
function lastGate(plan, earlier) {
  const step = earlier.findLast((one) => one.kind === "wave" || one.kind === "resume");
  return step && !pausedWave(earlier) ? [gateKeptBy(plan, step)] : [];
}
function gateKeptBy(plan, step) {
  const wave = waveKeptBy(plan.steps, step);
  const targets = targetsOf2(plan, wave);
  return {
    step: step.name,
    what: `the gate of ${wave.name} opened`,
    clusters: wave.reaches,
    shown: (window) => gatePassed(window, wave, targets)
  };
}
function promotedFrom(plan, { origin }, earlier) {
  const source = earlier.filter(isRelease).find(({ revision: revision2 }) => revision2 === origin.promotedFrom);
  if (!source) return [];
  if (source.kind === "wave") {
    const key = gateKeptBy(plan, lastKeeperOf(earlier, source));
    return lastGate(plan, earlier)[0]?.step === key.step ? [] : [key];
  }
  const revision = revisionOf(plan, source.revision);
  const what = `${revision.id} was healthy`;
  const clusters = source.selects;
  const shown2 = (window) => allOf(
    clusters.flatMap((cluster) => [
      provisioned(window, cluster, revision, revision),
      available(window, cluster, revision)
    ])
  );
  return [{ step: source.name, what, clusters, shown: shown2 }];
}

// harness/claims/waves/index.ts
function waveClaims(plan, step) {
  switch (step.kind) {
    case "wave":
      return gatedClaims(plan, step);
    case "resume":
      return resumeClaims(plan, step);
    case "partial-rollout":
      return partialClaims(plan, step);
    case "checkpoint":
      return checkpointClaims(plan, step);
    case "hold":
    case "lift-hold":
      return [holdDeclaredClaim(step), ...Object.keys(step.holds).sort().map(stillUntouchedClaim)];
  }
}
function addedByWaves(plan, step) {
  const earlier = stepsBefore(plan.steps, step);
  const paused = pausedWave(isRelease(step) ? [step] : earlier);
  const held = [...holdsInForce([...earlier, step])].filter(([cluster]) => Object.hasOwn(step.holds, cluster));
  return [
    ...isRelease(step) ? [...unlockedClaims(plan, step, earlier), ...returnsClaims(plan, step)] : [],
    ...paused ? [nothingApprovedClaim(plan, paused)] : [],
    ...held.map(([cluster, hold]) => heldClaim(plan, step, cluster, hold))
  ];
}
function gatedClaims(plan, wave) {
  const { pausesOn, failureBudget } = wave.gate;
  const targets = targetsOf2(plan, wave);
  const mayFail = targets.filter(({ cluster }) => pausesOn ? pausesOn.clusters.includes(cluster) : failureBudget > 0);
  const usual = rolloutClaims(plan, { ...wave, kind: "rollout" });
  const usualOf = byCluster(usual);
  const excused = new Set(mayFail.map(({ cluster }) => cluster));
  return [
    ...usual.filter(({ cluster }) => !excused.has(cluster)),
    ...mayFail.map(
      (target) => pausesOn ? failsClaim(target, pausesOn.cause) : countedClaim(target, usualOf.get(target.cluster) ?? [])
    ),
    pausesOn ? pausedClaim(wave, targets) : gateClaim(wave, targets)
  ];
}
function resumeClaims(plan, step) {
  const wave = waveKeptBy(plan.steps, step);
  const targets = targetsOf2(plan, wave);
  const pause = plan.steps.slice(stepsBefore(plan.steps, wave).length, stepsBefore(plan.steps, step).length + 1);
  const targetOn = new Map(targets.map((target) => [target.cluster, target]));
  const perCluster = Object.keys(step.holds).sort().flatMap((cluster) => {
    const target = targetOn.get(cluster);
    if (target && wave.gate.pausesOn?.clusters.includes(cluster)) {
      const usual = contentClaims(cluster, target.revision, target.replaced).filter(
        ({ name }) => name !== "provisioned"
      );
      return [(wave.gate.failureBudget > 0 ? countedClaim : recoveredClaim2)(target, usual)];
    }
    const waiting = !target && !wave.withdraws.includes(cluster) && pause.every((one) => isLeftAlone(one, wave, cluster));
    return [
      ...bystanderClaims(plan, step, cluster, step.quietMs),
      ...waiting ? [unwrittenClaim(cluster, wave, pause)] : []
    ];
  });
  return [...perCluster, gateClaim(wave, targets)];
}
function isLeftAlone(step, wave, cluster) {
  const drifts = step.kind === "drift" && step.clusters.includes(cluster);
  return !drifts && Object.hasOwn(wave.holds, cluster) && String(step.holds[cluster]) === String(wave.holds[cluster]);
}

// harness/claims/claims-of.ts
function claimsOf(plan, step) {
  return [...excusedByWaves(plan, step, ownClaims(plan, step)), ...addedByWaves(plan, step)];
}
function isMade({ onlyIfReal }, history) {
  return !history.of("component").some(({ name, kind }) => kind === "stand-in" && name === onlyIfReal);
}
function ownClaims(plan, step) {
  if (step.kind === "rollout") return rolloutClaims(plan, step);
  if (step.kind === "drift") return driftClaims(plan, step);
  return isWaveStep(step) ? waveClaims(plan, step) : generalClaims(plan, step);
}

// harness/claims/judge.ts
var MOST_POINTERS = 24;
function judge(plan, history) {
  return plan.steps.flatMap((step) => judgeStep(plan, step, history));
}
function judgeStep(plan, step, history) {
  const window = Window.of(history, step.name);
  const standIns = history.of("component").flatMap(({ kind, name }) => kind === "stand-in" ? [name] : []);
  const made = claimsOf(plan, step).filter((claim) => isMade(claim, history));
  return made.map((claim) => {
    const { cluster, says, expected } = claim;
    return {
      id: claimId(step, claim),
      step: step.name,
      ...cluster === void 0 ? {} : { cluster },
      says,
      expected,
      ...window ? decide(claim, window) : { verdict: "inconclusive", observed: "the step was not run", evidence: [] },
      standIns: standIns.filter((name) => name === "container-engine" || claim.leansOn.includes(name)).sort()
    };
  });
}
function claimId(step, { name, cluster }) {
  return [step.name, name, ...cluster === void 0 ? [] : [cluster]].join("/");
}
function decide(claim, window) {
  const finding2 = claim.check(window);
  const conclude = (verdict, note, shownBy = []) => ({
    verdict,
    observed: note ? `${finding2.observed} (${note})` : finding2.observed,
    evidence: [.../* @__PURE__ */ new Set([...finding2.evidence.slice(0, MOST_POINTERS), ...shownBy])].sort((a, b) => a - b)
  });
  if (finding2.state === "broken") return conclude("fail");
  const doubt = doubtAbout(claim, finding2, window);
  if (doubt) return conclude("inconclusive", doubt);
  if (finding2.state === "pending") return conclude("fail", "timed out on a healthy rig", [window.to]);
  const closing = claim.quietMs && claim.cluster ? window.history.cluster(claim.cluster).barriers.findLast((one) => window.contains(one)) : void 0;
  return conclude("pass", void 0, closing ? [closing.seq] : []);
}
function doubtAbout(claim, finding2, window) {
  const { end } = window;
  if (!end) return "the step did not finish";
  if (end.faults.length > 0) return `the rig was not healthy: ${listed(end.faults, "; ")}`;
  if (finding2.state === "pending" && end.outcome !== "timeout") return "the step stopped before its time was up";
  const began = window.action("began");
  const quietMs = finding2.state === "holds" ? claim.quietMs : void 0;
  if (quietMs && !began) return "the step never acted, so nothing was put to the test";
  for (const cluster of claim.reads) {
    const { gaps, barriers } = window.history.cluster(cluster);
    const gap = gaps.find(({ seq }) => seq <= window.to);
    if (gap) return `the record of ${cluster} has a gap: ${gap.reason}`;
    const barrier = barriers.findLast((one) => window.contains(one));
    if (!barrier || barrier.since < (began?.t ?? 0))
      return `the recorder was not shown to have caught up with ${cluster}`;
    if (!barrier.complete) return `records of ${cluster} are missing`;
    if (quietMs && began && barrier.since - began.t < quietMs)
      return `${cluster} was watched for less than ${quietMs / 1e3} s`;
  }
  return void 0;
}

// harness/claims/waves/observe.ts
function observe(plan, window, cluster, checkpoint) {
  if (!window.watching(cluster, HELM_RELEASE)) return "not observed";
  const seen = revisionsSeen(plan, window, cluster);
  const states = seen.map(({ record, revision, status }) => {
    if (!revision) return `an unknown revision of ${record}, ${status}`;
    const name = seen.length > 1 ? revision.id : revision.name;
    if (!hasContent(window, cluster, revision)) return `${name}, ${status}, but with other content`;
    return `${name}, ${status}${available(window, cluster, revision).state === "holds" ? "" : ", not available"}`;
  });
  return [
    ...states.length > 0 ? states : ["no revision"],
    ...checkpoint ? valuesSeen(window, cluster, checkpoint) : []
  ].join("; ");
}
function revisionsSeen(plan, window, cluster) {
  const delivered = new Set(
    plan.steps.flatMap(
      ({ name }) => window.history.actions(name, "delivered").flatMap(({ seq, data }) => seq <= window.to ? [data.revision] : [])
    )
  );
  return plan.records.flatMap(({ name: record }) => {
    const revisions = plan.revisions.filter((revision2) => revision2.record === record);
    const summary = revisions[0] && window.latest(MANAGEMENT, summaryOf(window, cluster, revisions[0]));
    if (!summary) return [];
    const candidates = revisions.filter(
      (revision2) => delivered.has(revision2.id) && plannedSpec(window, revision2) === summary.facts.spec
    );
    const statuses = new Set(Object.values(summary.facts.features).map(({ status }) => status));
    const revision = candidates.findLast((one) => hasContent(window, cluster, one)) ?? candidates.at(-1);
    return [{ record, revision, status: [...statuses].sort().join(" and ") || "not begun" }];
  });
}
function hasContent(window, cluster, revision) {
  const releases = revision.deploys.releases.map((release) => releaseAsPlanned(window, cluster, release));
  return [...releases, ...objectsAsPlanned(window, cluster, revision)].every(({ state }) => state === "holds");
}
function valuesSeen(window, cluster, { value: path, values, seenIn }) {
  if (path === void 0) return [];
  const planned = Object.hasOwn(values, cluster) ? values[cluster]?.release : void 0;
  const stray = () => window.all(cluster, HELM_RELEASE).findLast(({ facts }) => Object.hasOwn(facts.values, path))?.facts.values[path];
  const value = planned ? newestRelease(window, cluster, planned)?.facts.values[path] : stray();
  const live = seenIn && window.latest(cluster, seenIn)?.fields[seenIn.field];
  return [
    `${path}=${shown(value)}`,
    ...seenIn && shown(live) !== shown(value) ? [`${describeRef(seenIn)} has ${seenIn.field}=${shown(live)}`] : []
  ];
}

// harness/claims/matrix.ts
function observedMatrix(plan, history, claims) {
  const verdicts = /* @__PURE__ */ new Map();
  for (const { step, cluster, verdict } of claims) {
    const key = `${step}/${cluster ?? ""}`;
    verdicts.set(key, worstVerdict([verdict, verdicts.get(key) ?? verdict]));
  }
  const last = plan.steps.findLast(({ name }) => Window.of(history, name));
  const stopped = last && last.kind !== "checkpoint" ? Window.of(history, last.name) : void 0;
  const missed = last && plan.steps.slice(plan.steps.indexOf(last) + 1).find(({ kind }) => kind === "checkpoint");
  return cellsOf(plan).map(({ step, cell }) => {
    const { cluster } = cell;
    const checkpoint = step.kind === "checkpoint" ? step : void 0;
    const window = Window.of(history, step.name);
    if (window) {
      const verdict = verdicts.get(`${step.name}/${cluster}`) ?? "inconclusive";
      return { ...cell, observed: observe(plan, window, cluster, checkpoint), verdict };
    }
    if (!stopped || step !== missed) return { ...cell, observed: "not run", verdict: "inconclusive" };
    return {
      ...cell,
      observed: `not run; at the end of ${stopped.step}: ${observe(plan, stopped, cluster, checkpoint)}`,
      verdict: verdicts.get(`${stopped.step}/${cluster}`) === "fail" ? "fail" : "inconclusive"
    };
  });
}
function cellsOf(plan) {
  const checkpoints = plan.steps.filter(({ kind }) => kind === "checkpoint");
  const clusters = new Map([...plan.clusters, ...plan.laterClusters].map(({ name, labels }) => [name, labels]));
  const changedBy = new Map(plan.steps.map((step) => [step, new Set(clustersChanged(plan, step))]));
  return (checkpoints.length > 0 ? checkpoints : plan.steps).flatMap((step) => {
    const judged = new Set(claimsOf(plan, step).map(({ cluster }) => cluster));
    return [...clusters].filter(([cluster]) => judged.has(cluster)).map(([cluster, labels]) => {
      const changing = plan.steps.filter((one) => changedBy.get(one)?.has(cluster));
      const cell = {
        checkpoint: step.name,
        cluster,
        environment: labels.environment ?? labels.env ?? "",
        wave: waveOf(plan, step, changing),
        expectedRevision: expectedRevision(plan, step, cluster),
        expectedValue: expectedValue(plan, step, cluster, changing.includes(step))
      };
      return { step, cell };
    });
  });
}
function expectedRevision(plan, step, cluster) {
  const held = (step.holds[cluster] ?? []).map((id) => revisionOf(plan, id));
  const revisions = held.map(({ id, name }) => held.length > 1 ? id : name).join(", ") || "none";
  const undecided = step.kind === "partial-rollout" && step.among.includes(cluster);
  return undecided ? `${revisions} or ${revisionOf(plan, step.revision).name}` : revisions;
}
function expectedValue(plan, step, cluster, changes2) {
  if (step.kind === "checkpoint") {
    if (step.value === void 0) return step.holds[cluster]?.length ? "healthy" : "nothing deployed";
    return `${step.value}=${shown(Object.hasOwn(step.values, cluster) ? step.values[cluster]?.value : void 0)}`;
  }
  if (step.kind === "drift" && step.clusters.includes(cluster)) return `drift ${step.ignored ? "ignored" : "repaired"}`;
  if (step.kind === "wave" && step.gate.pausesOn?.clusters.includes(cluster)) return "fails";
  if (step.kind === "partial-rollout" && step.among.includes(cluster))
    return `${step.count} of ${step.among.length} reached`;
  if (!changes2 && pausedWave(stepsBefore(plan.steps, step))?.gate.pausesOn?.clusters.includes(cluster))
    return step.kind === "resume" ? "recovers" : "may still fail";
  if (!changes2) return "same content";
  return step.holds[cluster]?.length ? "deployed" : "withdrawn";
}
function waveOf({ steps }, step, changing) {
  const now = steps.indexOf(step);
  const first = steps.findIndex(({ kind }) => kind === "checkpoint");
  const wave = changing.findLast((one) => steps.indexOf(one) > first && steps.indexOf(one) <= now) ?? changing.find((one) => steps.indexOf(one) > now) ?? changing.at(-1);
  return wave?.name ?? "";
}
function clustersChanged(plan, step) {
  if (step.kind === "rollout" || step.kind === "wave") return [...step.reaches, ...step.withdraws];
  if (step.kind === "partial-rollout") return step.among;
  const before = holdsBefore(plan, step);
  return Object.keys({ ...before, ...step.holds }).filter(
    (cluster) => String(before[cluster] ?? []) !== String(step.holds[cluster] ?? [])
  );
}

// harness/receipt/derive/fleet.ts
var KUBERNETES = /^(kube-apiserver|kubernetes)\b/i;
function rigOf(history) {
  return {
    components: distinct(
      history.of("component").map(({ name, kind, version, digest, note }) => ({ name, kind, version, digest, note }))
    ),
    accommodations: distinct(history.of("accommodation").map(({ text }) => text)),
    sources: distinct(history.of("source").map(({ name, url, digest, locked }) => ({ name, url, digest, locked })))
  };
}
function fleetOf(plan, history) {
  const audited = new Map(history.of("cluster").map((record) => [record.cluster, record.audited]));
  const servers = history.of("component").filter(({ name }) => KUBERNETES.test(name));
  const clusters = new Map([...plan.clusters, ...plan.laterClusters].map((cluster) => [cluster.name, cluster]));
  return {
    size: plan.clusters.length,
    requestedSize: plan.fleetSize,
    kubernetesVersion: distinct(servers.map(({ version }) => version)).join(", ") || void 0,
    requestedKubernetesVersion: plan.kubernetesVersion,
    clusters: [...clusters.values()].map(({ name, labels, kubernetesVersion }) => ({
      name,
      labels,
      kubernetesVersion,
      audited: audited.get(name) === true
    }))
  };
}
function distinct(items) {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

// harness/receipt/derive/records.ts
function recordsOf(plan, history) {
  const planned = new Map(plan.steps.map((step) => [step.name, "revision" in step ? step.revision : void 0]));
  const acts = history.of("action").map((action) => ({
    ...action,
    revision: textOf(action.data.revision) ?? textOf(planned.get(action.step))
  }));
  return plan.records.map(({ name, base, variant }) => {
    const revisions = plan.revisions.filter(({ record }) => record === name);
    return {
      name,
      base,
      variant,
      revisions: revisions.map((revision) => revisionEntry(plan, revision, acts)),
      promotions: acts.flatMap((act) => {
        const revision = act.action === "delivered" && revisions.find(({ id }) => id === act.revision);
        return revision ? [{ revision: revision.name, ...revision.origin, ...when(act) }] : [];
      })
    };
  });
}
function revisionEntry(plan, revision, acts) {
  const done = (name) => acts.filter((act) => act.action === name && act.revision === revision.id);
  const said = (action, key) => textOf(action.data[key]) ?? "";
  return {
    name: revision.name,
    digest: revision.digest,
    ociDigest: revision.ociDigest,
    ...revision.origin,
    checks: checksOf(revision, done("validated"), waiversOf(plan, revision)),
    refusals: done("refused").map((action) => ({ reason: said(action, "reason"), ...when(action) })),
    approvals: done("approved").map((action) => ({
      by: said(action, "by"),
      reason: textOf(action.data.reason),
      digest: said(action, "digest"),
      ...when(action)
    })),
    published: done("published").map((action) => ({
      ociDigest: said(action, "ociDigest"),
      reference: said(action, "reference"),
      lasting: textOf(action.data.lasting),
      ...when(action)
    }))
  };
}
function checksOf(revision, validations, waived) {
  const rejections = validations.filter(({ data }) => data.ok !== true);
  const schemaProblems = [
    ...revision.checks.flatMap(({ name, problems }) => name === "schema-valid" ? problems : []),
    ...rejections.map(({ data }) => textOf(data.message) ?? "rejected")
  ];
  const others = revision.checks.filter(({ name }) => name !== "schema-valid");
  return [{ name: "schema-valid", problems: schemaProblems }, ...others].map(({ name, problems }) => {
    if (problems.length > 0) return { name, result: waived.includes(name) ? "waived" : "fail", problems };
    return { name, result: name === "schema-valid" && validations.length === 0 ? "not-run" : "pass" };
  });
}
function waiversOf(plan, revision) {
  return plan.steps.flatMap((step) => {
    const approval = "revision" in step && step.revision === revision.id && "approval" in step && step.approval;
    return isJsonObject(approval) && Array.isArray(approval.waive) ? approval.waive : [];
  });
}
function when({ step, t, seq }) {
  return { step, atMs: Math.round(t), evidence: seq };
}

// harness/receipt/derive/summary.ts
var ENDINGS = {
  finished: "",
  halted: "The run halted",
  interrupted: "The run was interrupted",
  error: "The run broke off",
  "cut-short": "The evidence stops before the run's end"
};
function summaryOf2(claims, { outcome, reason }) {
  const idsOf = (verdict) => claims.filter((one) => one.verdict === verdict).map(({ id }) => id);
  const [failed, open] = [idsOf("fail"), idsOf("inconclusive")];
  const ending = ENDINGS[outcome];
  return [
    `${idsOf("pass").length} of ${counted(claims.length, "claim")} passed.`,
    failed.length > 0 && `Failed: ${listed(failed, ", ", 4)}.`,
    open.length > 0 && `Inconclusive: ${listed(open, ", ", 4)}.`,
    ending && `${ending}${reason ? `: ${reason.split("\n")[0]?.replace(/\.$/, "")}` : ""}.`
  ].filter(Boolean).join(" ");
}

// harness/receipt/derive/timeline.ts
function timelineOf(records, history, claims) {
  return [
    ...history.of("action").flatMap(momentsOfAction),
    ...changes(records, history),
    ...repairs(records, claims)
  ].sort((a, b) => a.evidence - b.evidence);
}
function momentsOfAction(record) {
  const { action, step, data, cluster = MANAGEMENT } = record;
  const revision = textOf(data.revision) ?? "the revision";
  const moment = (kind, text) => [momentAt(record, { kind, cluster, step, text })];
  if (action === "refused") return moment("refusal", `publishing ${revision} was refused`);
  if (action === "approved") return moment("approval", `${textOf(data.by)} approved ${revision}`);
  if (action === "published") return moment("publication", `${revision} was published`);
  if (action === "delivered") return moment("delivery", `${revision} was delivered`);
  if (action === "gate-opened") return moment(action, `the gate of ${textOf(data.wave)} opened`);
  if (action === "gate-shut") return moment(action, `the gate of ${textOf(data.wave)} stayed shut`);
  if (action === "sabotaged") return moment("sabotage", `${textOf(data.name)} was put in`);
  return action === "drifted" ? moment("drift", "drift was injected") : [];
}
function changes(records, history) {
  const audited = new Set(history.of("cluster").flatMap((record) => record.audited ? [record.cluster] : []));
  const spans = /* @__PURE__ */ new Map();
  let step;
  for (const record of records) {
    if (record.type === "phase") step = stepOfPhase(record.name);
    if (step === void 0 || record.type !== "write" && record.type !== "object") continue;
    const { cluster } = record;
    const counts = record.type === "write" ? record.actor === "sveltos" : record.change !== "listed" && !audited.has(cluster);
    if (!counts || cluster === MANAGEMENT) continue;
    const span = spans.get(`${step}/${cluster}`) ?? { first: record, count: 0, step, cluster };
    spans.set(`${step}/${cluster}`, { ...span, untilMs: Math.round(record.t), count: span.count + 1 });
  }
  return [...spans.values()].map(({ first, untilMs, count, step: step2, cluster }) => {
    const text = first.type === "write" ? `${counted(count, "write")} by Sveltos` : `${counted(count, "change")} seen`;
    return momentAt(first, { untilMs, kind: "change", cluster, step: step2, text });
  });
}
function repairs(records, claims) {
  return claims.flatMap(({ id, step, cluster, verdict, evidence }) => {
    if (verdict !== "pass" || cluster === void 0 || id !== `${step}/restored/${cluster}`) return [];
    const last = records[evidence.reduce((a, b) => Math.max(a, b), 0) - 1];
    return last ? [momentAt(last, { kind: "repair", cluster, step, text: "the drift was undone" })] : [];
  });
}
function momentAt({ t, seq }, what) {
  return { atMs: Math.round(t), ...what, evidence: seq };
}

// harness/receipt/derive.ts
function deriveReceipt(plan, records, digests) {
  const [first, last] = [records[0], records.at(-1)];
  if (first?.type !== "run" || !last) throw new TypeError("The evidence does not begin with a run record");
  const history = new History();
  for (const record of records) history.append(record);
  const claims = judge(plan, history);
  const end = last.type === "end" ? last : void 0;
  const verdict = worstVerdict([
    worstVerdict(claims.map((claim) => claim.verdict)),
    end?.outcome === "finished" ? "pass" : "inconclusive"
  ]);
  const run = {
    id: first.id,
    startedAt: first.startedAt,
    durationMs: Math.round(last.t),
    outcome: end?.outcome ?? "cut-short",
    reason: end?.reason,
    provider: first.provider,
    user: first.user,
    platform: first.platform,
    commit: first.commit,
    uncommittedChanges: first.uncommittedChanges,
    reproduces: first.reproduces,
    version: first.version,
    judge: first.judge
  };
  const rig = rigOf(history);
  const standIns = [...new Set(rig.components.filter(({ kind }) => kind !== "real").map(({ name }) => name))];
  return asPlainJson({
    apiVersion: RECEIPT_API,
    kind: "Receipt",
    verdict,
    summary: summaryOf2(claims, run),
    standIns,
    sabotage: first.sabotage,
    scenario: { name: plan.name, description: plan.description, digest: first.planDigest, delivery: plan.delivery },
    run,
    claims: claims.map(inReadingOrder),
    matrix: observedMatrix(plan, history, claims),
    ...rig,
    fleet: fleetOf(plan, history),
    approvers: "Approvers are declared in the scenario, not authenticated.",
    records: recordsOf(plan, history),
    phases: phasesOf(history, last.t),
    timeline: timelineOf(records, history, claims),
    evidence: {
      records: records.length,
      files: [...digests.keys()].sort().map((path) => ({
        path: `${EVIDENCE_FOLDER}/${path}`,
        digest: digests.get(path) ?? ""
      }))
    },
    reproduce: first.sabotage ? `fleetproof falsify SCENARIO --only ${first.sabotage.name} --provider ${first.provider}` : `fleetproof reproduce ${RECEIPT_FILE} --provider ${first.provider}`
  });
}
function inReadingOrder(claim) {
  const { id, verdict, says, expected, observed, step, cluster, standIns, evidence } = claim;
  return { id, verdict, says, expected, observed, step, cluster, standIns, evidence };
}
function asPlainJson(receipt) {
  const mend = (_key, value) => typeof value === "string" ? value.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD") : value;
  return JSON.parse(JSON.stringify(receipt, mend));
}
export {
  checkCoherence,
  deriveReceipt
};
