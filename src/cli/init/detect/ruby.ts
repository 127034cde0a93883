import { findCiCheck, hasFile, listDefined, type Project, type Toolchain } from "./toolchain.ts";
import { listLanguageSteps } from "./versions.ts";

export function detectRuby(project: Project): Toolchain | null {
  if (!hasFile(project, "Gemfile")) return null;
  const { paths, read } = project;
  const manifests = ["Gemfile", "Gemfile.lock", ...paths.filter((path) => /^[^/]+\.gemspec$/.test(path))];
  const hasGem = (name: string) => manifests.some((file) => new RegExp(`["' ]${name}\\b`).test(read(file) ?? ""));
  const hasTestsIn = (directory: string) =>
    paths.some((path) => path.startsWith(`${directory}/`) && path.endsWith(".rb"));
  const isRails = hasFile(project, "bin/rails");

  const [testCommand] = listDefined(
    hasTestsIn("spec") && hasGem("rspec") && "bundle exec rspec",
    hasTestsIn("test") && isRails && "bin/rails test",
    hasTestsIn("test") && /TestTask|task :test\b/.test(read("Rakefile") ?? "") && "bundle exec rake test",
  );
  const [lintCommand] = listDefined(
    hasFile(project, ".standard.yml") && hasGem("standard") && "bundle exec standardrb",
    hasFile(project, ".rubocop.yml") && hasGem("rubocop") && "bundle exec rubocop",
  );
  const ciTest = findCiCheck(
    project,
    /^(bundle exec |(\.\/)?bin\/)(rspec( |$)|rake( test| spec)?$|rails (db:\S+ )*test$)/,
    {
      isTest: true,
    },
  );
  const ciLint = findCiCheck(project, /^(bundle exec |(\.\/)?bin\/)(rubocop|standardrb)\b(?!.* (-[aA]|--auto|--fix))/, {
    ignoredOptions: / (-f|--format)[= ]github/g,
  });
  const checks = listDefined(
    ciLint ?? (!ciTest && lintCommand && { command: lintCommand, isTest: false }),
    ciTest ?? (testCommand && { command: testCommand, isTest: true }),
  );
  // A Gemfile without checks usually serves Jekyll, CocoaPods or fastlane.
  if (checks.length === 0) return null;
  return {
    name: "Ruby with Bundler",
    // The system's gem directory is read-only in the sandbox.
    setup: 'bundle config set --global path "$HOME/.gems" && bundle install',
    checks,
    optionalChecks: listDefined(ciTest && !ciLint && lintCommand),
    migrate: isRails ? "bin/rails db:test:prepare" : undefined,
    steps: listLanguageSteps(project, "ruby", "ruby"),
  };
}
