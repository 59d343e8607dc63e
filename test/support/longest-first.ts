import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These take longest in their tier, and would end it on an idle machine if they came last. */
const LONG = [
  "test/e2e/outages.live.test.ts",
  "test/e2e/shared-operator.live.test.ts",
  "test/package/installed.live.test.ts",
  "test/providers/kubeconfig/provider.live.test.ts",
  "test/e2e/known-faults.live.test.ts",
  "test/e2e/pilot-then-widen.live.test.ts",
  "test/providers/kind/",
  "test/receipt/edits.slow.test.ts",
  "test/runs.test.ts",
];

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => {
      const index = LONG.findIndex((name) => moduleId.includes(name));
      return index < 0 ? LONG.length : index;
    };
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
