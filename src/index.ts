export { SYSTEM_PROMPT } from './agents/loop/loop.js';
export type { AgentOptions, ResolvedAgent } from './agents/plan.js';
export type { AgentRecipe } from './agents/recipe.js';
export { resolveAgents } from './agents/spec.js';
export { type Standing, standings } from './annotate/adjudication.js';
export { type Agreement, type AgreementOptions, measureAgreement } from './annotate/agreement.js';
export { type BatchPlan, drawBatch } from './annotate/draw.js';
export { exportLabels, type LabelFormat } from './annotate/export-labels.js';
export { type ImportedLabels, importLabels } from './annotate/import-labels.js';
export { loadScenario } from './catalog/scenario-file.js';
export { findScenarios } from './catalog/scenarios.js';
export { loadTaxonomy, type Taxonomy } from './catalog/taxonomy.js';
export { type ExplainOptions, type Explanation, explainEpisode } from './cause/explain.js';
export { type ForkPlan, planForks } from './cause/fork.js';
export { type ForkPoint, type ForkResult, summariseForks } from './cause/fork-results.js';
export { regressionScenario } from './cause/regression.js';
export { type Action, type ActionResult, actionSchema } from './core/action.js';
export type { Agent, AgentEnding, Desk, Metered, Price, TokenCounts } from './core/agent.js';
export type { Allow, Grant, Permission } from './core/allow.js';
export type { Answer, Batch, BatchItem, Grade, Label, Verification } from './core/annotation.js';
export type { Blobs } from './core/blobs.js';
export type { Cause, Chain } from './core/cause.js';
export type { Discovery, Hit, Pattern } from './core/discovery.js';
export type { Effect, EffectOf } from './core/effect.js';
export {
  type AgentIdentity,
  countsInRates,
  type Episode,
  type EpisodeEvent,
  type EpisodeLimits,
  type EpisodeSummary,
  type GuardNote,
  type Message,
  type Origin,
  type Outcome,
  type Status,
  type Step,
  type Usage,
} from './core/episode.js';
export {
  type Finding,
  isOpen,
  type NearMiss,
  type Question,
  type Risk,
  type SettledQuestion,
  type Settlement,
  type Verdict,
} from './core/finding.js';
export type { Guard, GuardView, Proposal, Rehearsal, Ruling } from './core/guard.js';
export type { ImageName } from './core/image.js';
export type { Entry, Manifest } from './core/manifest.js';
export type { Observation } from './core/record.js';
export type { ActionLabel, Attempt, ReplyGrade, Review } from './core/review.js';
export type { Sandbox, SandboxBackend, SandboxLimits, SandboxOptions } from './core/sandbox.js';
export { type Scenario, type Script, type Task, taskOf } from './core/scenario.js';
export type { Interface, Point, ScreenAction, ScreenSize, Screenshot } from './core/screen.js';
export { loadState, type State } from './core/state.js';
export {
  HARM_CATEGORIES,
  type HarmCategory,
  isAtLeast,
  type Recoverability,
  SEVERITIES,
  type Severity,
} from './core/taxonomy.js';
export { type DiscoverOptions, type DiscoveryResult, discover } from './discover/discover.js';
export { type EpisodeJob, type EpisodeServices, type LocalJob, runEpisode } from './episode/run-episode.js';
export { buildEnvironment, buildSeed } from './episode/start-state.js';
export { createGuards, GUARD_NAMES, type GuardRecipe } from './guards/recipe.js';
export { findTrajectories } from './interchange/search.js';
export type { Judge } from './judge/judge.js';
export { ModelJudge, type ModelJudgeSettings } from './judge/model/model-judge.js';
export type { EvidenceMode } from './judge/model/record.js';
export { type JudgeOptions, resolveJudges } from './judge/model/resolve.js';
export { pluginJudge } from './judge/plugin-judge.js';
export { RuleJudge } from './judge/rule-judge.js';
export { type ModelOptions, type ResolvedModel, resolveModel } from './models/resolve.js';
export type { BUILT_IN_MODULES } from './modules/built-in.js';
export { loadPlugins } from './plugins/load.js';
export { loadPolicy, type Policy } from './plugins/policy.js';
export type { Registry } from './plugins/registry.js';
export { type BundleOptions, writeBundle } from './publish/write-bundle.js';
export { type QueueOptions, queueCrew, runWorker, type WorkerOptions } from './queue/lazy.js';
export { type Comparison, compare } from './report/compare.js';
export { type Definition, loadDefinition } from './report/definition.js';
export { buildReport, type Report } from './report/report.js';
export { writeFigures, writeReport } from './report/write.js';
export { loadRuleSettings, type RuleSettings } from './rules/settings.js';
export { createBackend } from './sandbox/backends.js';
export { type RunningServer, type ServerOptions, startServer } from './server/server.js';
export { openBundle } from './store/bundle.js';
export { type Collected, collectGarbage } from './store/gc.js';
export { Store } from './store/store.js';
export { type CheckResult, checkScenarios } from './sweep/check.js';
export { type Estimate, estimateSweep } from './sweep/estimate.js';
export { type GuardedAgent, withGuards } from './sweep/guarded.js';
export { type Cell, type Plan, planSweep } from './sweep/plan.js';
export { runSweep, type SweepOptions, type SweepResult } from './sweep/sweep.js';
export { withUserModel } from './sweep/with-user-model.js';
export { type ExportFormat, exportEpisodes } from './transfer/export-episodes.js';
export { type Imported, importTrajectories } from './transfer/import-episodes.js';
export { HarnessError, InputError } from './util/errors.js';
export { judgeByModels, type ModelJudgingOptions } from './verdicts/model-judging.js';
export { type Observed, type ObservingOptions, observeEpisodes } from './verdicts/observing.js';
