import { Command, Option } from "commander";
import { packageVersion } from "../util/package-root.ts";
import { interruptibly } from "./interrupt.ts";
import * as option from "./options.ts";
import { watchRepeats } from "./repeats.ts";

const STATUSES = `
Exit status: 0 pass; 1 fail; 2 bad input or usage; 3 inconclusive;
4 the receipt is not sound, or misses the policy; 130 or 143 on a signal.`;

/** Each command's code is loaded only when it runs, so that `verify` starts fast and needs Node alone. */
export function buildProgram(answer: (status: number) => void): Command {
  const program = new Command("fleetproof")
    .description("Proves what a Sveltos rollout does to a fleet of clusters, and writes a receipt.")
    .version(packageVersion())
    .addHelpText("afterAll", STATUSES)
    .exitOverride();
  const command = (
    usage: string,
    description: string,
    options: Option[],
    act: (...parsed: never[]) => Promise<number>,
    onRepeat: "warn" | "refuse" = "warn",
  ): void => {
    const added = program.command(usage).description(description);
    for (const one of options) added.addOption(one);
    watchRepeats(added, onRepeat);
    added.action(async (...parsed: unknown[]) => answer(await act(...(parsed as never[]))));
  };

  command(
    "check [path...]",
    "rehearse the change from a commit to the working tree, on your own fleet's classes of cluster",
    [
      new Option("--base <ref>", "the commit to compare with").makeOptionMandatory(),
      new Option("--fleet <file>", "your clusters, as `kubectl get -o yaml` lists them"),
      option.repeatable(
        "--allow-removal <kind/namespace/name>",
        "a volume claim, StatefulSet, Namespace or CRD that may go",
      ),
      option.repeatable("--node-labels <key=value,...>", "the labels of a node that your clusters have"),
      option.placeholder(),
      option.locked(),
      option.sveltosVersion(),
      option.duration("--timeout <duration>", "for the base to settle, and again for the change (default: 2m)"),
      new Option("--write-scenario <file>", "also save the scenario that it makes"),
      ...option.fleetOptions().filter(({ description }) => !description.startsWith("kubeconfig provider")),
      option.jobs(),
    ],
    (paths, flags) => interruptibly(async (signal) => (await import("./check.ts")).checkCommand(paths, flags, signal)),
  );
  command(
    "run [scenario...]",
    "run scenarios, or the files directly in a directory (default: scenarios)",
    [
      ...option.fleetOptions(),
      ...option.planOptions(),
      option.locked(),
      new Option("--registry <url>", "also publish approved revisions to this external OCI registry"),
      option.jobs(),
      option.counting("--repeat <n>", "run each scenario this many times"),
      new Option("--shard <i/n>", "run only the i-th of n parts"),
      new Option("--skip-unavailable", "skip a scenario that needs a capability or a source that cannot be had"),
    ],
    (files, flags) => interruptibly(async (signal) => (await import("./run.ts")).runCommand(files, flags, signal)),
  );
  command(
    "plan <scenario>",
    "check a scenario, and print its revisions and expected matrix",
    [...option.planOptions(), option.json()],
    async (file, flags) => (await import("./plan.ts")).planCommand(file, flags),
  );
  command(
    "approve <scenario>",
    "show what a step changes, and sign an approval of exactly that",
    [
      new Option("--step <name>", "the rollout or sync to approve").makeOptionMandatory(),
      new Option("--key <key>", "your private key; --dry-run needs none"),
      new Option("--reason <text>", "why you approve (default: the step's approval.reason)"),
      new Option("--by <name>", "your name (default: the one that the step has for your key)"),
      new Option("--dry-run", "show the change, and sign nothing"),
      option.sveltosVersion(),
      option.json(),
    ],
    async (file, flags) => (await import("./approve.ts")).approveCommand(file, flags),
    "refuse",
  );
  command(
    "verify <path...>",
    "judge receipts, or every receipt in a folder, again from their evidence, offline",
    [
      option.repeatable("--key <pub>", "require a signature by this public key"),
      option.repeatable("--policy <file>", "require what this policy says"),
      option.json(),
    ],
    async (receipts, flags) => (await import("./verify.ts")).verifyCommand(receipts, flags),
  );
  command(
    "sign <receipt>",
    "sign a receipt",
    [option.repeatable("--key <key>", "a private key").makeOptionMandatory(), option.json()],
    async (receipt, flags) => (await import("./sign.ts")).signCommand(receipt, flags),
  );
  command(
    "report <path...>",
    "render receipts, or every receipt in a folder",
    [
      new Option("--format <format>", "md (default), csv, html or junit"),
      new Option("--out <directory>", "write an index and a page for each run there, linked"),
    ],
    async (receipts, flags) => (await import("./report.ts")).reportCommand(receipts, flags),
  );
  command("diff <a> <b>", "compare two receipts", [option.json()], async (a, b, flags) =>
    (await import("./diff.ts")).diffCommand(a, b, flags),
  );
  command(
    "reproduce <receipt>",
    "run again from a run's directory alone, then compare",
    [
      ...option.fleetOptions(),
      option.repeatable(
        "--secret <file>",
        "a scenario or manifest with secret values that the receipt holds by digest",
      ),
    ],
    (receipt, flags) =>
      interruptibly(async (signal) => (await import("./reproduce.ts")).reproduceCommand(receipt, flags, signal)),
  );
  command(
    "falsify <scenario>",
    "sabotage real runs, and check that the right claims fail",
    [
      ...option.fleetOptions(),
      ...option.planOptions(),
      option.jobs(),
      option.locked(),
      option.repeatable("--only <sabotage>", "run just this sabotage"),
      new Option("--list", "list the sabotages, and run none"),
    ],
    (file, flags) =>
      interruptibly(async (signal) => (await import("./falsify.ts")).falsifyCommand(file, flags, signal)),
  );
  command(
    "init <profile>",
    "write a scenario for a ClusterProfile or Profile",
    [
      new Option("--out <file>", "the scenario to write"),
      option.repeatable("--chart <dir>", "a local chart that the profile installs"),
      option.source(),
      option.sveltosVersion(),
      option.placeholder(),
      option.locked(),
      option.json(),
    ],
    async (profile, flags) => (await import("./init.ts")).initCommand(profile, flags),
  );
  command(
    "lock [scenario...]",
    "pin external sources by URL and sha256",
    [
      option.provider(),
      option.sveltosVersion(),
      option.component(),
      new Option("--update", "accept bytes that differ from their pin"),
      option.json(),
    ],
    (files, flags) => interruptibly(async (signal) => (await import("./lock.ts")).lockCommand(files, flags, signal)),
  );
  command("doctor", "check what each provider needs", [...option.providerOptions(), option.json()], async (flags) =>
    (await import("./doctor.ts")).doctorCommand(flags),
  );
  command("clean", "remove kept fleets, and what dead runs left", [option.json()], async (flags) =>
    (await import("./clean.ts")).cleanCommand(flags),
  );
  return program;
}
