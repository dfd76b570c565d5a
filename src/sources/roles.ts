import { posix } from 'node:path';
import type { FileRole, SourceFile } from '../core/index.ts';
import { foldersAbove, isWithin } from './include.ts';
import { nestedProjects } from './nested.ts';

interface Described {
  path: string;
  size: number;
  kind?: SourceFile['kind'];
  language?: string;
  text?: string;
}

const VENDORED = /^(_?vendor(ed)?|third[-_]?party|3rd[-_]?party)$/i;
const TEST_FOLDER =
  /^(tests?|__(tests?|mocks|fixtures|snapshots)__|e2e|cypress|test[-_]?(data|utils)|fixtures|\w+[-_]tests)$/i;
/** Xcode's, .NET's and Gradle's test targets. Case matters here: `Contests` is none. */
const TEST_TARGET = /[\w.]Tests$|^(android|common|jvm|ios|integration)Test$/;
const TEST_FILE =
  /^(test_.*|tests?|conftest)\.py$|[._-]test\.\w+$|\.(spec|e2e|cy|stories|test-d)\.\w+$|_spec\.(rb|lua)$|^tests\.rs$|\wTests?\.(java|kt|swift|cs|php|scala)$/;
const BUILD_FOLDER =
  /^\.(github|gitlab|ci|circleci|buildkite|husky|githooks|devcontainer|vscode|idea|storybook|changeset)$/;
const BUILD_LANGUAGE = /^(make|cmake|dockerfile|nix|starlark|terraform)$/;
const BUILD_FILE =
  /^(setup|noxfile|hatch_build|versioneer)\.py$|^(build\.(rs|zig)|Package\.swift|mix\.exs|gradlew(\.bat)?|mvnw(\.cmd)?|(Rake|Gem|Pod|Fast|Vagrant)file)$|\.gradle(\.kts)?$|^(gulpfile|gruntfile|\.\w+rc)\.[cm]?[jt]s$/i;
/** Named tools only: `agent.config.ts` is the product's. */
const TOOL_CONFIG =
  /^(vite|vitest|jest|webpack|rollup|esbuild|tsup|tsdown|babel|eslint|prettier|postcss|tailwind|next|nuxt|svelte|astro|playwright|cypress|metro|karma|commitlint|drizzle|docusaurus|knip|forge|electron[\w.-]*|lint-staged|stylelint|uno)(\.\w+)?\.(config|conf|setup|workspace)(\.\w+)?\.[cm]?[jt]s$/;
const CHORE =
  /(^|[._-])(build|install|uninstall|setup|deploy|release|publish|lint|format|entrypoint|download|ci)[._-]/i;
/** An assistant runs what lies here, so `session-setup.sh` is no chore. */
const HOOK_FOLDER = /(^|\/)(hooks|skills|\.claude)\//;
const EXAMPLE =
  /^(examples?|demos?|samples?|cookbooks?|tutorials?|bench|benchmarks?|evals?|evaluations?|experiments?)$|[-_](demos?|examples?)$/i;
/** Inside a source tree these name features, such as a tool that searches docs. */
const AUXILIARY = /^(docs?|documentation|website|scripts?|notebooks)$/i;
const SOURCE_TREE = /^(src|lib|app|pkg|internal|skills)$/;

/** Decides whose each file is. `included` are the paths that the user named as the system. */
export function assignRoles(files: Described[], included: string[], name: string): (file: Described) => FileRole {
  const code = files.filter((file) => file.kind === 'code' && file.size > 0 && !isScript(file));
  const nested = nestedProjects(files, name).filter((folder) => !included.some((path) => isWithin(path, folder)));
  const without = (foreign: Set<string>) => (file: Described) =>
    foldersAbove(file.path).some((folder) => foreign.has(folder)) ? 'vendored' : roleByPath(file, included);

  // A repository has a product. Where the conventions leave none, the next best code is it.
  const strict = without(new Set(nested));
  if (code.some((file) => strict(file) === 'product')) return strict;
  const lenient = without(new Set());
  if (code.some((file) => lenient(file) === 'product')) return lenient;
  const base = code.some((file) => strict(file) === 'example') ? strict : lenient;
  return (file) => (base(file) === 'example' ? 'product' : base(file));
}

function roleByPath(file: Described, included: string[]): FileRole {
  const name = posix.basename(file.path);
  const folders = conventionalFolders(file.path);
  const chosen = included.filter((path) => isWithin(file.path, path)).map((path) => path.split('/').length);
  const unchosen = folders.slice(Math.max(0, ...chosen));
  const isCode = file.kind === 'code';

  if (unchosen.some((folder) => VENDORED.test(folder))) return 'vendored';
  if (folders.some((folder) => TEST_FOLDER.test(folder) || TEST_TARGET.test(folder))) return 'test';
  if (isCode && (TEST_FILE.test(name) || folders[0] === 'spec')) return 'test';
  if (unchosen.some((folder) => BUILD_FOLDER.test(folder)) && !/^\.github\/readme/i.test(file.path)) return 'build';
  if (isCode && isBuildScript(file, name)) return 'build';
  if (unchosen.some((folder) => EXAMPLE.test(folder))) return 'example';
  // Beside other code, a notebook shows or tries out the product.
  if (/\.ipynb$/i.test(name) && !included.includes(file.path)) return 'example';
  const tree = unchosen.findIndex((folder) => SOURCE_TREE.test(folder));
  const outside = tree === -1 ? unchosen : unchosen.slice(0, tree);
  return isCode && outside.some((folder) => AUXILIARY.test(folder)) ? 'example' : 'product';
}

/** The folders of a path, less those that spell a JVM package such as `com/example/demo`. */
function conventionalFolders(path: string): string[] {
  return path
    .replace(/((?:^|\/)src\/\w+\/(?:java|kotlin|scala)\/).*/s, '$1')
    .split('/')
    .slice(0, -1);
}

function isBuildScript(file: Described, name: string): boolean {
  // A module named setup.py is common inside a package.
  if (name === 'setup.py') return !file.path.includes('/') || /\b(setuptools|distutils)\b/.test(file.text ?? '');
  if (BUILD_LANGUAGE.test(file.language ?? '') || BUILD_FILE.test(name) || TOOL_CONFIG.test(name)) return true;
  return isScript(file) && CHORE.test(name) && !HOOK_FOLDER.test(file.path);
}

function isScript({ language }: Described): boolean {
  return /^(shell|fish|nushell|batch|powershell)$/.test(language ?? '');
}
