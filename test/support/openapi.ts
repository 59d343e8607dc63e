export const DEPLOYMENT = { apiVersion: "apps/v1", kind: "Deployment" };
export const WIDGET = { apiVersion: "example.com/v1", kind: "Widget" };

const [integer, string, boolean] = [{ type: "integer" }, { type: "string" }, { type: "boolean" }];
const struct = (properties) => ({ type: "object", properties });
const ref = (name: string) => ({ allOf: [{ $ref: `#/components/schemas/io.k8s.${name}` }] });
const root = (group: string, kind: string, properties) => ({
  ...struct({ metadata: ref("apimachinery.pkg.apis.meta.v1.ObjectMeta"), ...properties }),
  "x-kubernetes-group-version-kind": [{ group, version: "v1", kind }],
});
const free = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
const port = { "x-kubernetes-int-or-string": true };

/** A little of what a server has at `/openapi/v3`, in the same form. */
export const OPENAPI = {
  components: {
    schemas: {
      "io.k8s.api.apps.v1.Deployment": root("apps", "Deployment", {
        spec: ref("api.apps.v1.DeploymentSpec"),
        status: ref("api.apps.v1.DeploymentStatus"),
      }),
      "io.k8s.api.apps.v1.DeploymentSpec": struct({
        replicas: integer,
        paused: boolean,
        template: struct({ spec: ref("api.core.v1.PodSpec") }),
      }),
      "io.k8s.api.apps.v1.DeploymentStatus": struct({
        availableReplicas: integer,
        unavailableReplicas: integer,
        collisionCount: integer,
      }),
      "io.k8s.api.core.v1.PodSpec": struct({
        automountServiceAccountToken: boolean,
        nodeName: string,
        restartPolicy: { ...string, enum: ["Always", "Never"] },
        containers: { type: "array", items: ref("api.core.v1.Container") },
      }),
      "io.k8s.api.core.v1.Container": struct({
        tty: boolean,
        livenessProbe: ref("api.core.v1.Probe"),
        resources: struct({
          limits: { type: "object", additionalProperties: ref("apimachinery.pkg.api.resource.Quantity") },
        }),
      }),
      "io.k8s.api.core.v1.Probe": struct({ initialDelaySeconds: integer }),
      "io.k8s.apimachinery.pkg.api.resource.Quantity": { oneOf: [string, { type: "number" }] },
      "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta": struct({
        finalizers: { type: "array", items: string },
        labels: { type: "object", additionalProperties: string },
      }),
      "com.example.v1.Widget": root("example.com", "Widget", {
        spec: struct({ size: integer, port, memory: { ...port, pattern: "^[0-9]+([KMGTPE]i)?$" }, free }),
        status: struct({ ready: integer, exitCode: integer, free }),
      }),
    },
  },
};
