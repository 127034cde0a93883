// Records the schemas of the current format version: node test/formats/record-schemas.ts
// Run it after a compatible change. After a release, an incompatible change needs a new version and a migration.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FORMAT_VERSION } from "../../src/domain/format-version.ts";
import { getCurrentJsonSchemas } from "./compare-schemas.ts";

const path = join(import.meta.dirname, "..", "fixtures", "formats", String(FORMAT_VERSION), "schemas.json.gz");
writeFileSync(path, gzipSync(JSON.stringify(getCurrentJsonSchemas())));
