import { z } from "zod";

/** The spec of a ClusterProfile or Profile in the latest of `versions.ts`. A test holds its fields to the real CRD's. */

const text = z.string().optional();
const filled = z.string().min(1);
const flag = z.boolean().optional();
const texts = z.array(z.string()).optional();
const textMap = z.record(z.string(), z.string()).optional();
const tier = z.int().min(1).optional();
const list = <S extends z.ZodType>(item: S): z.ZodOptional<z.ZodArray<S>> => z.array(item).optional();

const sourceKind = z.enum(["GitRepository", "OCIRepository", "Bucket", "ConfigMap", "Secret"]);
const deploymentType = z.enum(["Local", "Remote"]).optional();
const secretRef = z.strictObject({ name: text, namespace: text });
const valuesRef = z.strictObject({
  kind: z.enum(["ConfigMap", "Secret"]),
  name: filled,
  namespace: text,
  optional: flag,
});
const objectRef = z.strictObject({
  apiVersion: text,
  fieldPath: text,
  kind: text,
  name: text,
  namespace: text,
  resourceVersion: text,
  uid: text,
});
const patchTarget = z.strictObject({
  annotationSelector: text,
  group: text,
  kind: text,
  labelSelector: text,
  name: text,
  namespace: text,
  version: text,
});

const requirement = z
  .strictObject({ key: z.string(), operator: z.enum(["In", "NotIn", "Exists", "DoesNotExist"]), values: texts })
  .refine(({ operator, values = [] }) => operator.endsWith("In") === values.length > 0, {
    error: "In and NotIn need values; Exists and DoesNotExist take none",
  });

const selector = z.strictObject(
  { matchExpressions: list(requirement), matchLabels: textMap },
  {
    error: ({ input }) =>
      typeof input === "string" ? "a selector is a map; write env=prod as {matchLabels: {env: prod}}" : undefined,
  },
);

const helmOptions = z.strictObject({
  atomic: flag,
  dependencyUpdate: flag,
  description: text,
  disableHooks: flag,
  disableOpenAPIValidation: flag,
  enableClientCache: flag,
  installOptions: z
    .strictObject({
      createNamespace: flag,
      disableHooks: flag,
      recoverAfterConsecutiveFailures: z.int().optional(),
      replace: flag,
      takeOwnership: flag,
    })
    .optional(),
  labels: textMap,
  passCredentialsAll: flag,
  postRenderStrategy: z.enum(["combined", "separate", "nohooks"]).optional(),
  runTests: flag,
  skipCRDs: flag,
  skipSchemaValidation: flag,
  timeout: text,
  uninstallOptions: z
    .strictObject({
      deletionPropagation: z.enum(["orphan", "foreground", "background"]).optional(),
      disableHooks: flag,
      keepHistory: flag,
    })
    .optional(),
  upgradeOptions: z
    .strictObject({
      cleanupOnFail: flag,
      disableHooks: flag,
      force: flag,
      maxHistory: z.int().optional(),
      recreate: flag,
      resetThenReuseValues: flag,
      resetValues: flag,
      reuseValues: flag,
      subNotes: flag,
      takeOwnership: flag,
      upgradeCRDs: flag,
    })
    .optional(),
  wait: flag,
  waitForJobs: flag,
});

const helmChart = z
  .strictObject({
    chartName: text,
    chartVersion: text,
    helmChartAction: z.enum(["Install", "Uninstall"]).optional(),
    options: helmOptions.optional(),
    provenanceVerification: z.strictObject({ keyringSecretRef: secretRef }).optional(),
    registryCredentialsConfig: z
      .strictObject({
        ca: secretRef.optional(),
        credentials: secretRef.optional(),
        insecureSkipTLSVerify: flag,
        key: text,
        plainHTTP: flag,
      })
      .optional(),
    releaseName: filled,
    releaseNamespace: filled,
    repositoryName: text,
    repositoryURL: filled,
    signatureVerification: z
      .strictObject({
        matchOIDCIdentity: list(z.strictObject({ issuer: filled, subject: filled })),
        provider: z.enum(["PublicKey", "Keyless"]),
        secretRef: secretRef.optional(),
      })
      .optional(),
    values: z.string({ error: 'Sveltos takes values as text; write "values: |" and indent them below' }).optional(),
    valuesFrom: list(valuesRef),
  })
  .superRefine((chart, context) => {
    if (!/^(http|oci)/.test(chart.repositoryURL)) return;
    for (const field of ["repositoryName", "chartName", "chartVersion"] as const) {
      if (!chart[field]) context.addIssue({ code: "custom", path: [field], message: "this field is required" });
    }
  });

const remote = z.strictObject({
  insecureSkipTLSVerify: flag,
  interval: text,
  plainHTTP: flag,
  secretRef: secretRef.optional(),
  url: z.string().regex(/^(https?|oci):\/\//, "must start with http://, https:// or oci://"),
});
const hasOneSource = (ref: { kind?: unknown; remoteURL?: unknown }): boolean =>
  (ref.kind === undefined) !== (ref.remoteURL === undefined);
const ONE_SOURCE = "set kind or remoteURL, but not both";

const kustomizationRef = z
  .strictObject({
    components: texts,
    deploymentType,
    force: flag,
    kind: sourceKind.optional(),
    name: filled.optional(),
    namespace: text,
    optional: flag,
    path: text,
    remoteURL: remote.optional(),
    skipNamespaceCreation: flag,
    targetNamespace: filled.max(63).optional(),
    tier,
    values: textMap,
    valuesFrom: list(valuesRef),
  })
  .refine(hasOneSource, ONE_SOURCE);

const policyRef = z
  .strictObject({
    deploymentType,
    force: flag,
    kind: sourceKind.optional(),
    name: text,
    namespace: text,
    optional: flag,
    path: text,
    remoteURL: remote.extend({ template: flag }).optional(),
    skipNamespaceCreation: flag,
    tier,
  })
  .refine(hasOneSource, ONE_SOURCE);

const check = z.strictObject({
  evaluateCEL: list(z.strictObject({ name: z.string(), rule: z.string() })),
  featureID: z.enum(["Resources", "Helm", "Kustomize"]),
  group: text,
  jobCheck: z
    .strictObject({
      jobRef: z.strictObject({ kind: z.enum(["Secret", "ConfigMap"]), name: filled, namespace: z.string() }),
      timeout: text,
    })
    .optional(),
  kind: text,
  labelFilters: list(
    z.strictObject({ key: z.string(), operation: z.enum(["Equal", "Different", "Has", "DoesNotHave"]), value: text }),
  ),
  metricQueries: list(z.strictObject({ name: filled, query: filled })),
  metricSource: z.strictObject({ path: text, secretRef: secretRef.optional(), url: filled }).optional(),
  name: z.string(),
  namespace: text,
  script: text,
  version: text,
});

export const profileSpecSchema = z.strictObject({
  clusterRefs: list(objectRef),
  clusterSelector: selector.optional(),
  continueOnConflict: flag,
  continueOnError: flag,
  dependsOn: texts,
  driftExclusions: list(z.strictObject({ paths: z.array(z.string()), target: patchTarget.optional() })),
  extraAnnotations: textMap,
  extraLabels: textMap,
  helmCharts: list(helmChart),
  kustomizationRefs: list(kustomizationRef),
  maxConsecutiveFailures: z.int().optional(),
  maxUpdate: z
    .union([z.int(), z.string().regex(/^((100|\d{1,2})%|\d+)$/, 'write a count or a percentage, such as 2 or "30%"')])
    .optional(),
  patches: list(z.strictObject({ patch: z.string(), target: patchTarget.optional() })),
  patchesFrom: list(valuesRef),
  policyRefs: list(policyRef),
  postDeleteChecks: list(check),
  preDeleteChecks: list(check),
  preDeployChecks: list(check),
  reloader: flag,
  setRefs: texts,
  stopMatchingBehavior: z.enum(["WithdrawPolicies", "LeavePolicies"]).optional(),
  syncMode: z.enum(["OneTime", "Continuous", "ContinuousWithDriftDetection", "DryRun"]).optional(),
  templateResourceRefs: list(
    z.strictObject({
      identifier: z.string(),
      ignoreStatusChanges: flag,
      optional: flag,
      resource: objectRef,
      watchFields: texts,
    }),
  ),
  tier,
  validateHealths: list(check),
});

export type ProfileSpec = z.output<typeof profileSpecSchema>;
