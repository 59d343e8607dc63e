import { DOCKER_HUB_HOST, type Image } from "../../../kube/image.ts";
import { InputError } from "../../../util/errors.ts";

export const REGISTRY_IMAGE: Image = {
  host: DOCKER_HUB_HOST,
  path: "library/registry",
  tag: "2.8.3",
  digest: "sha256:a3d8aaa63ed8681a604f1dea0aa03f100d5895b6a58ace528858a7b332415373",
};

export const NODE_REPOSITORY: Image = { host: DOCKER_HUB_HOST, path: "kindest/node" };

const DEFAULT_VERSION = "1.34.3";

/** As published with kind v0.31.0, but for 1.33.4 (v0.30.0) and 1.32.3 (once kind's default). Newest first. */
const NODE_DIGESTS = new Map([
  ["1.35.0", "sha256:452d707d4862f52530247495d180205e029056831160e22870e37e3f6c1ac31f"],
  ["1.34.3", "sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48"],
  ["1.33.7", "sha256:d26ef333bdb2cbe9862a0f7c3803ecc7b4303d8cea8e814b481b09949d353040"],
  ["1.33.4", "sha256:25a6018e48dfcaee478f4a59af81157a437f15e6e140bf103f85a2e7cd0cbbf2"],
  ["1.32.11", "sha256:5fc52d52a7b9574015299724bd68f183702956aa4a2116ae75a63cb574b35af8"],
  ["1.32.3", "sha256:b36e76b4ad37b88539ce5e07425f77b29f73a8eaaebf3f1a8bc9c764401d118c"],
  ["1.31.14", "sha256:6f86cf509dbb42767b6e79debc3f2c32e4ee01386f0489b3b2be24b0a55aac2b"],
]);

/** The pinned node image for `1.33.4`, or the newest pinned patch for `1.33`. */
export function nodeImage(kubernetesVersion: string = DEFAULT_VERSION): Image {
  const [version, digest] = [...NODE_DIGESTS].find(([pinned]) => isVersion(pinned, kubernetesVersion)) ?? [];
  return { ...NODE_REPOSITORY, tag: `v${version ?? kubernetesVersion.replace(/^v/, "")}`, digest };
}

export function unpinnedVersion({ tag = "" }: Image): InputError {
  return new InputError(
    `The kind provider has no node image pinned for Kubernetes ${tag.slice(1)}. ` +
      `Use one of ${[...NODE_DIGESTS.keys()].join(", ")}, or give --node-image.`,
  );
}

/** Whether a full version, such as `v1.33.4+k1`, is the one asked for as `1.33` or `v1.33.4`. */
export function isVersion(full: string, asked: string): boolean {
  const has = full.replace(/^v/, "").split(/[.+-]/);
  return asked
    .replace(/^v/, "")
    .split(".")
    .every((part, index) => part === has[index]);
}
