#include "animals/breaker/patch_search.hpp"

#include "animals/breaker/mend.hpp"
#include "animals/breaker/windows.hpp"
#include "support/text.hpp"

namespace pencil::animals {
namespace {

constexpr int periods_for_patches = 100, widest_patch = 4, last_round = 8;
/// A SAT problem takes about as long as so many positions of a window.
constexpr std::int64_t nodes_for_formula = 500;
constexpr std::size_t most_patches = 50'000, bytes_for_patch = 2048, most_patched_marks = 256;

bool patches_apply(const Game& game, const State& state) {
  // Past four dimensions there are too many ways to lay a paving.
  if (game.board || game.bias.maker > 1 || dimensions(game.lattice) > 4) return false;
  return in_opening(game) || (!game.moves.empty() && state.maker.size() <= most_patched_marks);
}

double density_of(const Paving& paving) {
  return static_cast<double>(paving.pairs.size()) / period_box(paving.periods).volume();
}

}  // namespace

PatchSearch::PatchSearch(const Game& game, const State& state, const Context& context)
    : game_(game),
      state_(state),
      context_(context.with_memory(context.memory / 2)),
      applies_(patches_apply(game, state)),
      bare_{game.animals, game.lattice, game.bias},
      pavings_(bare_, empty_, context_),
      periods_left_(applies_ ? periods_for_patches : 0),
      window_lead_(200 * nodes_for_formula) {}

/// A paving with few pairs leaves room for patches, so the sparsest is taken after every few periods.
void PatchSearch::seek_paving() {
  constexpr int periods_between_tries = 10;
  if (has_periods()) {
    const bool sparse = context_.techniques.on(technique::sparse_pavings);
    if (auto paving = pavings_.step(sparse)) {
      if (sparse) context_.techniques.count(technique::sparse_pavings);
      untried_.emplace(sparse ? density_of(*paving) : 0, std::move(*paving));
    }
    --periods_left_;
    if (periods_left_ % periods_between_tries != 0) return;
  }
  if (untried_.empty()) return;
  ++pavings_tried_;
  Paving paving = std::move(untried_.extract(untried_.begin()).mapped());
  task_ = std::make_unique<Task>(Task{{game_, state_, std::move(paving), hardest_, context_}});
}

void PatchSearch::take_task() {
  const bool can_seek = has_periods() || !untried_.empty();
  if (can_seek && (queue_.empty() || window_lead_ >= 0)) return seek_paving();
  if (!queue_.empty()) task_ = std::move(queue_.extract(queue_.begin()).mapped());
}

bool PatchSearch::mend_next() {
  Openings& openings = task_->openings;
  const std::size_t frame = task_->mended % openings.frames();
  const int radius = static_cast<int>(task_->mended++ / openings.frames());
  const auto patch = mend(bare_, openings.state_in(frame), openings.paving(), radius, context_.budget, context_.memory);
  if (patch) openings.add(*patch, frame);
  return patch.has_value();
}

bool PatchSearch::open_next() {
  Openings& openings = task_->openings;
  if (!task_->trials) {
    if (openings.add_apart()) return true;
    std::vector<Trial>& trials = task_->trials.emplace();
    std::set<Cells> seen;
    for (std::size_t frame = 0; frame < openings.frames() && !context_.budget.spend(); ++frame) {
      const State state = openings.state_in(frame);
      if (state.breaker.empty() && !seen.insert(reduce(openings.paving().periods, as_set(state.maker))).second)
        continue;
      Cells window = least_window(openings.paving(), state.maker);
      if (window.size() <= Window::most_cells) trials.push_back({frame, std::move(window)});
    }
    return false;
  }
  const auto trial = task_->trials->begin() + std::ptrdiff_t(task_->opened);
  Meter meter(context_);
  // Small windows are the likeliest to be solved, and make the fewest groups.
  meter.allow((std::uint64_t{1000} << 2 * task_->round) / (1 + task_->opened));
  auto [patch, wider] =
      open_window(bare_, openings.state_in(trial->frame), openings.paving(), trial->window, openings.is_whole(), meter);
  window_lead_ += static_cast<std::int64_t>(meter.nodes() + trial->window.size());
  if (patch) {
    openings.add(*patch, trial->frame);
  } else if (!wider) {
    ++task_->opened;
  } else if (wider->size() == trial->window.size() || wider->size() > Window::most_cells) {
    task_->trials->erase(trial);
  } else {
    trial->window = std::move(*wider);
    std::ranges::stable_sort(trial, task_->trials->end(), {}, [](const Trial& each) { return each.window.size(); });
  }
  return patch.has_value();
}

/// A small, sparse paving with many groups settled is the first to come back.
void PatchSearch::put_back() {
  std::unique_ptr<Task> task = std::move(task_);
  const Openings& openings = task->openings;
  if (openings.is_whole()) hardest_ = openings.marks();
  if (task->round == last_round || (task->trials && task->trials->empty())) return;
  const double rank = 4 * density_of(openings.paving()) +
                      std::log2(period_box(openings.paving().periods).volume()) / 2 -
                      std::log2(1 + openings.found().patches.size()) / 2 + ++task->round;
  task->opened = 0;
  queue_.emplace(rank, std::move(task));
}

std::optional<PatchedPaving> PatchSearch::step() {
  if (!task_ || task_->round == 0) window_lead_ -= nodes_for_formula;
  if (!task_) {
    take_task();
    return {};
  }
  const bool mending = task_->round == 0 && task_->mended < (widest_patch + 1) * task_->openings.frames();
  if (!mending && (task_->round == 0 || (task_->trials && task_->opened == task_->trials->size()))) {
    put_back();
    return {};
  }
  if (!(mending ? mend_next() : open_next())) return {};
  task_->mended = task_->opened = 0;
  task_->trials.reset();
  // An ended budget may have cut the unions short.
  if (context_.budget.exhausted() ||
      task_->openings.groups() > std::min(most_patches, context_.memory / bytes_for_patch)) {
    task_.reset();
    return {};
  }
  return task_->openings.is_complete() ? std::optional(std::exchange(task_, nullptr)->openings.found()) : std::nullopt;
}

std::optional<std::string> PatchSearch::report() const {
  if (!applies_) return {};
  if (pavings_tried_ == 0) return "no paving of the empty board was found to patch";
  return "no patches or windows were found for " + count_of(pavings_tried_, "paving") + " of the empty board";
}

}  // namespace pencil::animals
