import type { Image } from "../../kube/image.ts";
import type { FleetRequest } from "../provider.ts";
import type { Engine } from "./engine.ts";
import type { EngineImage } from "./images/on-engine.ts";
import type { ImageSource } from "./images/source.ts";

/** A request, with the programs and images that will serve it. */
export interface KindContext extends FleetRequest {
  engine: Engine;
  /** The paths of the pinned programs. */
  kind: string;
  crane: string;
  /** The engine's, as `linux/amd64`. */
  platform: string;
  registryImage: EngineImage;
  sourceOf(image: Image): ImageSource;
}
