// The entry point of the pocket edition, whose engine runs in a worker of this page.
import { boot } from "./pages/boot.ts";
import { AroundPages } from "./pocket/around_pages.tsx";
import { engine, launch } from "./pocket/launch.ts";
import { chooseEdition } from "./ui/edition.ts";
import { keepPathsInHash } from "./ui/navigation.ts";

chooseEdition({ otherDevices: false, prints: false, AroundPages });
keepPathsInHash();
// The download waits for the first page, with which it would otherwise share the line.
boot(engine).then(launch);
