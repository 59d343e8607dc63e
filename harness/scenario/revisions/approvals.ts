import type { Approval } from "../../plan/step-kinds.ts";
import { encodePublicKey, isPem, parsePublicKey, readPublicKey, repeatedKey } from "../../signing/public-key.ts";
import type { ApprovalInput } from "../../steps/fields/revision.ts";
import type { At, Planner } from "../../steps/model/planner.ts";
import { counted } from "../../util/words.ts";

type ApprovalPlanner = Pick<Planner, "refuse" | "placeOf"> & {
  read<T>(relative: string, at: At, reader: (path: string) => T): T;
};

/** What a step's `approval` stores. The public keys are in the plan, so that its digest covers who may approve. */
export function planApproval(planner: ApprovalPlanner, { signed, ...declared }: ApprovalInput, at: At): Approval {
  if (!signed) {
    if (declared.by === undefined) planner.refuse(at, "needs `by`, to declare an approver, or `signed`");
    return declared;
  }
  if (declared.by !== undefined)
    planner.refuse([...at, "by"], "give `by` or `signed`, not both: the keys name the approvers");
  const place = (name = ""): At => [...at, "signed", "keys", name];
  const approvers = Object.entries(signed.keys).map(([name, given]) => ({
    name,
    key: isPem(given)
      ? parsePublicKey(given, planner.placeOf(place(name)))
      : planner.read(given, place(name), readPublicKey),
  }));
  const repeated = repeatedKey(approvers.map(({ key }) => key));
  if (repeated) {
    const [first, again] = [approvers[repeated.first]?.name, approvers[repeated.again]?.name];
    planner.refuse(place(again), `${first} and ${again} have the same key, so one approver would count as two`);
  }
  const { count = approvers.length } = signed;
  if (count > approvers.length)
    planner.refuse(
      [...at, "signed", "count"],
      `${count} approvals cannot come from ${counted(approvers.length, "key")}`,
    );
  return {
    ...declared,
    signed: { count, approvers: approvers.map(({ name, key }) => ({ name, publicKey: encodePublicKey(key) })) },
  };
}
