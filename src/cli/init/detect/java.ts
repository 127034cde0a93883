import { findCiCheck, hasFile, listDefined, type Project, type Toolchain } from "./toolchain.ts";
import { listLanguageSteps } from "./versions.ts";

/** The release that the build file compiles for, which a JDK must at least have. */
function findDeclaredVersion({ read }: Project): string | undefined {
  const text = ["pom.xml", "build.gradle", "build.gradle.kts"].map((file) => read(file) ?? "").join("\n");
  return /(?:<(?:java\.version|maven\.compiler\.release)>|JavaLanguageVersion\.of\(|jvmToolchain\()(\d\d)\b/.exec(
    text,
  )?.[1];
}

function detectMaven(project: Project): Omit<Toolchain, "steps"> | null {
  if (!hasFile(project, "pom.xml")) return null;
  const program = hasFile(project, "mvnw") ? "./mvnw" : "mvn";
  const ciCheck = findCiCheck(
    project,
    /^(mvn|\.\/mvnw) (?!.*(deploy|sonar|[sS]kip|-pl\b|--projects|--activate-profiles|-P|--settings|-s ))(.* )?(test|package|verify|install)( |$)/,
    { isTest: true },
  );
  return {
    name: "Java with Maven",
    // dependency:go-offline fails on modules that depend on each other. `clean` keeps stale classes out of the cache.
    setup: `${program} --batch-mode -DskipTests package clean`,
    checks: [ciCheck ?? { command: `${program} --batch-mode verify`, isTest: true }],
  };
}

function detectGradle(project: Project): Omit<Toolchain, "steps"> | null {
  if (!hasFile(project, "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")) return null;
  const program = hasFile(project, "gradlew") ? "./gradlew" : "gradle";
  // --scan uploads the build's log to a public service.
  const ignoredOptions = / --(scan|stacktrace|info)\b/g;
  const ciCheck = findCiCheck(project, /^(gradle|\.\/gradlew) (?!.*(publish|sonar|-x ))(.* )?(build|check|test)( |$)/, {
    isTest: true,
    ignoredOptions,
  });
  return {
    name: "Java with Gradle",
    setup: `${program} --no-daemon assemble`,
    checks: [ciCheck ?? { command: `${program} check`, isTest: true }],
  };
}

/** Of a project with both builds, one is enough: the first that CI runs. */
export function detectJava(project: Project): Toolchain | null {
  const builds = listDefined(detectMaven(project), detectGradle(project));
  const build = builds.find(({ checks }) => checks.some(({ job }) => job)) ?? builds[0];
  return build ? { ...build, steps: listLanguageSteps(project, "java", findDeclaredVersion(project)) } : null;
}
