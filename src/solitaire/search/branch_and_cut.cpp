#include "solitaire/search/branch_and_cut.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <system_error>

#include "solitaire/search/cbc.hpp"
#include "solitaire/search/program.hpp"
#include "support/text.hpp"

namespace pencil::solitaire {
namespace {

using CbcStatus = Cbc::Result::Status;

/// Offers the lines that cbc chose, recounted with exact geometry. Lines that cross are worth nothing.
void offer_if_legal(const Position& position, const std::vector<Line>& added, Standing& standing) {
  std::vector<Line> all = position.drawn();
  all.insert(all.end(), added.begin(), added.end());
  if (!geometry::triangulate(position.geometry(), all)) return;
  Marking found(position, added);
  Faces(found).fill(found, standing.most_lines());
  standing.offer(found);
}

/// False if cbc ran out of memory. Throws as Cbc does.
bool close_the_gap(const Position& position, const Candidates& candidates, const Faces& faces, std::size_t memory,
                   Standing& standing) {
  constexpr auto basis = SolitaireSolution::Basis::integer_program;
  // A run that annealing has overtaken may still come up with much more, so it is not dropped at once.
  int asked = INT_MAX;
  double run_start = standing.seconds(), patience = 0;
  const auto abandon = [&] {
    return standing.over() || (standing.triangles() >= asked && standing.seconds() > run_start + patience);
  };
  const Cbc cbc(program_text(candidates, faces, standing.most_lines()), memory, abandon);
  const auto lower_bound_to = [&](int bound) {
    if (bound < standing.triangles()) throw Cbc::Failure("cbc gave a bound that the lines already found pass");
    standing.limit(bound, basis);
  };

  Cbc::Result result = cbc.relaxation();
  patience = 10 * (standing.seconds() - run_start);
  if (result.status == CbcStatus::optimal) lower_bound_to(-Cbc::rounded_up(result.objective));
  if (result.status == CbcStatus::stopped || result.status == CbcStatus::infeasible) {
    throw Cbc::Failure("cbc ended with " + quote(result.verdict));
  }

  // Each run ends at its first solution, so stopping one loses nothing.
  while (result.status != CbcStatus::out_of_memory && !standing.over()) {
    asked = standing.wanted();
    run_start = standing.seconds();
    result = cbc.any_solution(-asked);
    if (result.status == CbcStatus::infeasible) lower_bound_to(asked - 1);
    if (result.status != CbcStatus::optimal && result.status != CbcStatus::stopped) continue;
    offer_if_legal(position, lines_of_solution(candidates, result.chosen), standing);
    if (standing.triangles() >= asked) continue;
    throw Cbc::Failure(fmt::format("cbc ended with {} and no better lines", quote(result.verdict)));
  }
  return standing.over();
}

}  // namespace

Halt branch_and_cut(const Position& position, const Marking& marking, const Faces& faces, std::size_t memory,
                    Standing& standing) {
  // Past this size the relaxation alone takes hours.
  constexpr std::size_t most_candidates = 100'000, bytes_each = 2'000;
  const std::size_t room = memory / bytes_each;
  const auto over = [&] { return standing.over(); };
  const auto candidates = list_candidates(marking, faces.open_cells(), std::min(most_candidates, room), over);
  if (standing.over()) return Halt::none;
  if (!candidates) return room < most_candidates ? Halt::memory : Halt::depth;
  try {
    if (!close_the_gap(position, *candidates, faces, memory, standing)) return Halt::memory;
  } catch (const Cbc::Failure& failure) {
    standing.fail(failure.what());
  } catch (const std::system_error& error) {
    standing.fail(fmt::format("cbc could not be started ({})", error.what()));
  }
  return Halt::none;
}

}  // namespace pencil::solitaire
