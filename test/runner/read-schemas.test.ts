import { expect, onTestFinished, test, vi } from "vitest";
import { Window } from "../../harness/evidence/window.ts";
import { Journal } from "../../harness/recorder/journal.ts";
import { SchemaReader } from "../../harness/runner/read-schemas.ts";
import { withValueAt } from "../../harness/util/field-path.ts";
import { OPENAPI, WIDGET } from "../support/openapi.ts";

const CLUSTERS = ["east", "west"];
const SIZE = ["components", "schemas", "com.example.v1.Widget", "properties", "spec", "properties", "size"];

function setUp(fields: object = { "spec.size": 1 }) {
  const journal = new Journal(() => undefined);
  journal.append({ type: "phase", name: "step:it" });
  const json = vi.fn(async (_cluster: string): Promise<unknown> => OPENAPI);
  const context = {
    window: Window.of(journal.history, "it"),
    fleet: { cluster: (name: string) => ({ client: { transport: { json: () => json(name) } } }) },
    record: (action, data, cluster) => journal.append({ type: "action", step: "it", action, data, cluster }),
    redact: String,
    signal: new AbortController().signal,
  };
  const conditions = CLUSTERS.map((cluster) => ({ about: "objects", cluster, ...WIDGET, fields }));
  const reader = new SchemaReader({ kind: "expect", conditions } as never, context as never, journal);
  onTestFinished(() => reader.stop());
  const serve = (...clusters: string[]) => {
    for (const cluster of clusters)
      journal.append({ type: "watch", cluster, kind: "Widget.example.com", state: "synced" });
  };
  const sizes = () => journal.history.all("schema-read").map(({ data }) => data.fields["spec.size"]);
  return { reader, json, serve, sizes };
}

test("asks one cluster, and none where no field is named", async () => {
  for (const [fields, asked] of [[undefined, [["east"]]] as const, [{}, []] as const]) {
    const { reader, json, serve } = setUp(fields);
    serve(...CLUSTERS);
    await reader.start();
    expect(json.mock.calls).toEqual(asked);
  }
});

test("reads a kind that arrives during the step", async () => {
  const { reader, json, serve, sizes } = setUp();
  await reader.start();
  serve("west");
  await vi.waitFor(() => expect(sizes()).toEqual([{ type: "integer" }]));
  expect(json.mock.calls).toEqual([["west"]]);
});

test("sees a field that the step adds to a CRD", async () => {
  const { reader, json, serve, sizes } = setUp();
  json.mockResolvedValueOnce(withValueAt(OPENAPI, SIZE, undefined));
  serve("east");
  await reader.start();
  await vi.waitFor(() => expect(sizes()).toEqual([{ wrong: expect.any(String) }, { type: "integer" }]));
});

test("reports a schema that cannot be had", async () => {
  const { reader, json, serve, sizes } = setUp();
  json.mockRejectedValue(new Error("403"));
  serve("east");
  expect(await reader.read()).toEqual(["the schema of Widget could not be read from east: 403"]);
  expect(sizes()).toEqual([]);
});
