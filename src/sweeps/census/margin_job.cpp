#include "sweeps/census/margin_job.hpp"

#include <array>
#include <fstream>
#include <utility>

#include "io/line_text.hpp"
#include "io/position_json.hpp"
#include "pencil/error.hpp"
#include "pencil/verify.hpp"
#include "platform/files.hpp"
#include "sweeps/census/order_type.hpp"
#include "triangles/search/engine.hpp"

namespace pencil::sweeps {
namespace {

const char* claim_key(ProofClaim claim) { return claim == ProofClaim::winner ? "winner" : "margin"; }

std::string margin_task(ProofClaim asked, std::optional<ProofStyle> check) {
  std::string task = claim_key(asked);
  if (check == ProofStyle::plain) task += ", plain proof";
  if (check == ProofStyle::summaries) task += ", proof with summaries";
  if (check == ProofStyle::automatic) task += ", any proof";
  return task;
}

/// It is kept, so that the faces that one game solves serve the next.
Solver& solver_in(Workspace& workspace) {
  if (!workspace.kept.has_value()) workspace.kept = std::make_shared<Solver>(workspace.resources);
  return *std::any_cast<std::shared_ptr<Solver>>(workspace.kept);
}

/// Millions of small games would fill all the memory with what no later one needs, and a large table is the slower.
void drop_stale_solver(Workspace& workspace, std::uint64_t last_nodes) {
  constexpr std::uint64_t always_kept = 64 << 20, most_bytes_a_node = 4096;
  if (!workspace.kept.has_value()) return;
  const std::size_t used = solver_in(workspace).engine().memory().used();
  if (used > always_kept && used / most_bytes_a_node > last_nodes) workspace.kept.reset();
}

/// Of a record of Grade::thorough. Releases up to 0.2.0 did not list them, and had only these two.
std::vector<std::string> lemmas_in(const io::Json& detail) {
  const io::Json* listed = detail.find("lemmas");
  if (listed == nullptr) return {"summaries", "switches"};
  std::vector<std::string> lemmas;
  lemmas.reserve(listed->items().size());
  for (const io::Json& lemma : listed->items()) lemmas.push_back(lemma.text());
  return lemmas;
}

Position keyed_game(const io::Json& key) {
  const io::Json* turns = key.find("turns");
  if (turns == nullptr) return Position(io::setup_from_json(key));
  const auto size = static_cast<int>(key["size"].integer().value());
  return {geometry::AbstractType::parse(size, turns->text()), key.find("rules") ? Rules::move_again : Rules::standard};
}

}  // namespace

std::string game_key(const Position& position) {
  const Setup& setup = position.setup();
  const geometry::AbstractType* type = position.geometry().abstract_type();
  io::Json key = type != nullptr ? io::Json::object({{"size", type->size()}, {"turns", type->text()}})
                                 : io::Json::object({{"points", *io::position_json(setup).find("points")}});
  if (!setup.lines.empty()) key.add("lines", io::lines_json(setup.lines));
  if (!setup.moves.empty()) key.add("moves", io::lines_json(setup.moves));
  if (setup.rules != Rules::standard) key.add("rules", io::name_of(setup.rules));
  return key.dump();
}

bool is_solved(const CensusRow& row, bool winner_only) {
  return row.rejection.empty() && (winner_only ? row.margin.winner().has_value() : row.margin.exact());
}

MarginJob::MarginJob(Position position, ProofClaim asked, std::optional<ProofStyle> check)
    : position_(std::move(position)), asked_(asked), check_(check) {
  if (check) wanted_ = check == ProofStyle::plain ? Grade::plain : Grade::thorough;
  const int lead = position_.score()[0] - position_.score()[1], left = position_.triangles_left();
  row_ = {.inner = inner_points(position_.geometry()), .margin = {lead - left, lead + left}};
  row_.unrealised = position_.geometry().abstract_type() != nullptr;
}

std::unique_ptr<Job> MarginJob::from(const std::string& task, const std::string& key) {
  const std::array<std::optional<ProofStyle>, 4> checks{std::nullopt, ProofStyle::plain, ProofStyle::summaries,
                                                        ProofStyle::automatic};
  for (const ProofClaim asked : {ProofClaim::margin, ProofClaim::winner}) {
    for (const auto check : checks) {
      if (task != margin_task(asked, check)) continue;
      return std::make_unique<MarginJob>(keyed_game(io::Json::parse(key)), asked, check);
    }
  }
  return nullptr;
}

CensusRow MarginJob::row() const {
  CensusRow row = row_;
  row.verified = check_ && grade_ >= wanted_;
  if (!row.verified) row.lemmas.clear();
  return row;
}

std::optional<std::string> MarginJob::value() const {
  const Bounds margin = row_.margin;
  if (asked_ == ProofClaim::winner && margin.winner()) return io::name_of(*margin.winner());
  if (asked_ == ProofClaim::margin && margin.exact()) return std::to_string(margin.low);
  return {};
}

void MarginJob::solve(Workspace& workspace, const Control& control) {
  const Budget budget(control);
  const Detail detail{.best_play = false, .winner_only = asked_ == ProofClaim::winner};
  const Solution solution = solver_in(workspace).solve(position_, budget.remainder(), detail);
  row_.margin = solution.margin;
  row_.halt = solution.halt;
  if (solution.halt == Halt::none) row_.best_move = solution.best_move;
  if (value()) grade_ = Grade::decided;
  if (check_ && solution.halt == Halt::none) check_proof(workspace, budget);
  if (grade_ >= wanted_) row_.halt = Halt::none;
  drop_stale_solver(workspace, solution.nodes);
  row_.seconds = budget.seconds();
}

void MarginJob::check_proof(Workspace& workspace, const Budget& budget) {
  std::fstream proof = platform::scratch_file();
  row_.halt = write_proof(proof, position_, solver_in(workspace), budget.remainder(), *check_, asked_);
  if (row_.halt != Halt::none) return;
  // The checker takes about as much memory as the proof is long, so for a long one the solver makes way.
  if (proof.tellp() > static_cast<std::streamoff>(workspace.resources.memory / 16)) workspace.kept.reset();
  if (!proof.flush() || !proof.seekg(0)) throw InputError("cannot write a proof: the disk may be full");
  const Verification result = verify(proof, budget.remainder());
  row_.halt = result.halt;
  if (result.halt != Halt::none) return;
  if (!result.valid) {
    row_.rejection = result.reason;
  } else if (io::Json::parse(result.claim)[claim_key(asked_)].text() != value()) {
    row_.rejection = std::string("it proves another ") + claim_key(asked_);
  } else {
    row_.lemmas = result.lemmas;
    grade_ = result.lemmas.empty() ? Grade::plain : Grade::thorough;
    proof.clear();
    if (keep_proof) keep_proof(proof.seekg(0));
  }
}

std::size_t MarginJob::bytes() const {
  constexpr std::size_t fixed = 1000, each = 200;
  const Setup& setup = position_.setup();
  return fixed + each * (setup.points.size() + setup.lines.size() + setup.moves.size());
}

std::string MarginJob::task() const { return margin_task(asked_, check_); }

Record MarginJob::record() const {
  io::Json detail = io::Json::object({{"points", position_.setup().points.size()}, {"inner", row_.inner}});
  detail.add("low", row_.margin.low).add("high", row_.margin.high);
  detail.add("best_move", row_.best_move ? io::Json(to_string(*row_.best_move)) : io::Json());
  if (grade_ == Grade::thorough) detail.add("lemmas", io::Json::array({row_.lemmas.begin(), row_.lemmas.end()}));
  Record record{.grade = grade_,
                .halt = row_.halt,
                .seconds = row_.seconds,
                .detail = detail.dump(),
                .rejection = row_.rejection};
  record.value = value();
  return record;
}

void MarginJob::adopt(const Record& record) {
  grade_ = record.grade;
  row_.margin = bounds_in(record);
  require_intact(record.value == value());
  const io::Json detail = io::Json::parse(record.detail);
  row_.lemmas = grade_ == Grade::thorough ? lemmas_in(detail) : std::vector<std::string>();
  if (const io::Json* best = detail.find("best_move")) {
    for (const Line move : io::parse_lines(best->text())) row_.best_move = move;
  }
  row_.halt = record.halt;
  row_.rejection = record.rejection;
  row_.seconds = record.seconds;
}

}  // namespace pencil::sweeps
