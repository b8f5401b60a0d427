// The entry point of a page that a Codewort server has sent.
import { network } from "./net/network.ts";
import { boot } from "./pages/boot.ts";

boot(network);
