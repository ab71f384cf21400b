#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "platform/machine.hpp"
#include "triangles/search/search.hpp"

namespace pencil::triangles {

/// Puts one question to as many threads as it turns out to need. They all search the same tree,
/// and divide it between them through the table. A question throws Halted if a limit comes first.
template <class Mask>
class ThreadPool {
 public:
  using Faces = typename Search<Mask>::Faces;
  using Choice = typename Search<Mask>::Choice;

  ThreadPool(Shared& shared, unsigned threads, std::size_t cache_bytes)
      : shared_(shared), searches_(threads), cache_bytes_(cache_bytes) {}

  int test(Faces faces, int target, Extras extras = {}, int trial = 0) {
    return ask<int>([&](Search<Mask>& search) { return search.test(faces, target, extras, trial); });
  }

  std::optional<Choice> choose(Faces faces, int target, Extras extras = {}, int trial = 0) {
    return ask<std::optional<Choice>>(
        [&](Search<Mask>& search) { return search.choose(faces, target, extras, trial); });
  }

  std::optional<std::vector<Term>> floors(Faces faces, int target, Extras extras, int trial) {
    using Result = std::optional<std::vector<Term>>;
    return ask<Result>([&](Search<Mask>& search) { return search.floors(faces, target, extras, trial); });
  }

  /// Whether these faces may be put to the trials of the winner search, and are large enough to gain by it.
  bool worth_trials(Faces faces) const {
    const auto large = [](const Face<Mask>* face) { return face->profile.lines > 14 && !is_free(face->profile); };
    return shared_.summarising && shared_.techniques.on(technique::winner_search) && std::ranges::any_of(faces, large);
  }
  void count_trial() { shared_.techniques.count(technique::winner_search); }

  Summary summary_of(const Face<Mask>& face) {
    return ask<Summary>([&](Search<Mask>& search) { return search.summary_of(face); });
  }

  /// Calls visit(search) for each thread that has searched so far.
  template <class Visit>
  void for_each_search(const Visit& visit) const {
    for (const auto& search : searches_) {
      if (search) visit(*search);
    }
  }

 private:
  static constexpr std::uint64_t alone_nodes = 500;  // a smaller search is over before a thread has started

  template <class Result>
  Result ask(const std::function<Result(Search<Mask>&)>& question) {
    Budget& budget = *shared_.budget;
    std::optional<Result> result;
    const auto work = [&](unsigned thread, std::uint64_t nodes) {
      std::unique_ptr<Search<Mask>>& search = searches_[thread];
      try {
        const Halt halt = halt_of([&] {
          if (!search) search = std::make_unique<Search<Mask>>(shared_, cache_bytes_);
          search->allow(nodes);
          const Result answer = question(*search);
          if (!shared_.done.exchange(true)) result = answer;
        });
        if (halt != Halt::none) budget.stop(halt);
      } catch (const Pause&) {  // NOLINT(bugprone-empty-catch): the loop below finds out why
      }
      if (search) search->report();
    };
    shared_.done = false;
    for (bool alone = true; !result; alone = false) {
      shared_.table.grow(budget);
      if (budget.exhausted()) throw Halted{budget.halt()};
      shared_.together = !alone && searches_.size() > 1;
      if (alone) {
        work(0, alone_nodes);
      } else {
        platform::run_on_threads(searches_.size(), [&](unsigned thread) { work(thread, UINT64_MAX); });
      }
    }
    return *result;
  }

  Shared& shared_;
  std::vector<std::unique_ptr<Search<Mask>>> searches_;
  std::size_t cache_bytes_;
};

}  // namespace pencil::triangles
