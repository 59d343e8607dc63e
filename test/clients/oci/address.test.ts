import { describe, expect, test } from "vitest";
import { parseRegistryAddress } from "../../../harness/clients/oci/address.ts";
import { openRegistry } from "../../../harness/clients/oci/registry.ts";
import { InputError } from "../../../harness/util/errors.ts";

describe("addresses", () => {
  test.each([
    ["http://127.0.0.1:5000", "http://127.0.0.1:5000", ""],
    ["oci://localhost:5000/a/b/", "http://localhost:5000", "a/b/"],
    ["https://127.0.0.1:5000", "https://127.0.0.1:5000", ""],
    ["Registry.example/team", "https://registry.example", "team/"],
    ["http://registry.example", "http://registry.example", ""],
    ["127.0.0.1.example/x", "https://127.0.0.1.example", "x/"],
    ["oci://docker.io/team", "https://registry-1.docker.io", "team/"],
  ])("%s", (text, origin, prefix) => expect(parseRegistryAddress(text)).toMatchObject({ origin, prefix }));

  test.each(["", "ftp://a.example", "a.example/Team", "a.example/x:1", "a b", "/x", "a.example?x", "a.example/../x"])(
    "%j is refused",
    (text) => expect(() => openRegistry(text)).toThrow(InputError),
  );

  test.each(["https://me:hunter2@a.example", "me:hunter2/x@a.example"])("%s is refused, not repeated", (text) => {
    expect(() => openRegistry(text)).toThrow(/^(?!.*hunter2).*docker login/);
  });
});
