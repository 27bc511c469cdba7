// Prints the third-party licences of the command, for a target such as x86_64-pc-windows-msvc.
import { thirdPartyNotices } from "./lib/notices.js";

const target = process.argv[2];
if (!target) throw new Error("Name a target, such as x86_64-pc-windows-msvc.");
process.stdout.write(thirdPartyNotices(["anystep"], target));
