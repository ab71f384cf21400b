// pencilgames._core: requests to the verbs, and the C++ objects that Python holds between them. _core.pyi lists it all.
#include <fmt/format.h>
#include <pybind11/stl.h>

#include <mutex>
#include <utility>

#include "animals/opponent.hpp"
#include "animals/rules.hpp"
#include "disk/disk.hpp"
#include "draw/scene/render.hpp"
#include "draw/solitaire/solitaire_figures.hpp"
#include "interpreter.hpp"
#include "io/animals/animal_json.hpp"

#include "io/line_text.hpp"
#include "pencil/players.hpp"
#include "support/budget.hpp"
#include "sweeps/cluster.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace py = pybind11;

namespace pencil::python {
namespace {

using io::Json;
using verbs::Request;

/// A verb's answer, with the game that it is about and what was found, so that neither is worked out again.
struct Answer {
  std::string json, text;
  std::optional<verbs::Game> game;
  std::function<draw::Scene()> figure;
};

/// Threads may share one, and then take turns.
struct KeptSolver {
  explicit KeptSolver(const Request& request) : solver(verbs::resources_of(request)) {}
  std::mutex turn;
  Solver solver;
};

/// Plays either side of either family.
class KeptOpponent {
 public:
  explicit KeptOpponent(const Request& request)
      : strategy_(static_cast<Strategy>(request.choice("player", verbs::strategy_names()).value())),
        seed_(verbs::seed_of(request)),
        resources_(verbs::resources_of(request)),
        triangles_(strategy_, seed_, resources_) {}

  Json choose(const verbs::Game& game, const Control& control) {
    const std::scoped_lock lock(turn_);
    if (const auto* animal = std::get_if<animals::Game>(&game)) {
      const auto [marks, verdict] = turn_in(*animal, control);
      return Json::object({{"move", animals::cells_text(animal->lattice, marks)}, {"verdict", io::name_of(verdict)}});
    }
    const Choice choice = triangles_.choose(std::get<Position>(game), control);
    Json json = Json::object({{"move", to_string(choice.move)}, {"margin", choice.margin}});
    if (!choice.bounds) return json;
    json.add("bounds", Json::array({choice.bounds->low, choice.bounds->high}));
    return json.add("winner", verbs::winner_json(*choice.bounds));
  }

 private:
  animals::BestTurn turn_in(const animals::Game& game, const Control& control) {
    if (animals::state_of(game).winner) throw InputError("the game is over");
    if (strategy_ == Strategy::convex) throw InputError("the convex strategy is for triangle games");
    if (level_of(strategy_)) throw InputError("levels are for triangle games: an animal has random, greedy and best");
    if (strategy_ == Strategy::random) return {animals::random_turn(game, seed_)};
    if (strategy_ == Strategy::greedy) return {animals::complete_turn(game, {})};
    animals::Game start = game;
    start.moves.clear();
    std::string rules = io::game_json(start).dump();
    if (rules != animal_rules_) animals_.emplace(resources_);  // its proof is of another game
    animal_rules_ = std::move(rules);
    return animals_->choose(game, control);
  }

  std::mutex turn_;
  Strategy strategy_;
  std::uint64_t seed_;
  Resources resources_;
  Opponent triangles_;
  std::optional<animals::BestPlayer> animals_;
  std::string animal_rules_;
};

class PythonCluster final : public sweeps::Cluster {
 public:
  explicit PythonCluster(py::handle object) : object_(object) {}

  std::size_t threads() override {
    const py::gil_scoped_acquire lock;
    return object_.attr("threads")().cast<std::size_t>();
  }

  void submit(std::size_t number, const std::string& batch) override {
    const py::gil_scoped_acquire lock;
    object_.attr("submit")(number, batch);
  }

  std::vector<Outcome> collect() override {
    const py::gil_scoped_acquire lock;
    return object_.attr("collect")().cast<std::vector<Outcome>>();
  }

 private:
  py::handle object_;
};

/// One request. A thread of its own works on it, while the caller's thread watches it and may stop it.
class Call {
 public:
  Call() {
    request_.streams = disk_.get();
    request_.stop = stop_.get_token();
    request_.progress = [this](const Progress& progress) {
      const std::scoped_lock lock(news_);
      stage_ = progress.stage;
    };
    request_.note = [this](const std::string& note) {
      const std::scoped_lock lock(news_);
      notes_.push_back(note);
    };
    disk_->prepare({}, request_);  // so that a stop ends the wait for standard input
  }

  void stop() { stop_.request_stop(); }

  py::str stage() {
    const std::scoped_lock lock(news_);
    return readable(stage_);
  }

  py::list new_notes() {
    const std::scoped_lock lock(news_);
    py::list notes;
    for (const std::string& note : std::exchange(notes_, {})) notes.append(readable(note));
    return notes;
  }

  void ask(std::string subject, std::optional<std::string> content, const Answer* about,
           decltype(Request::options) options) {
    request_.subject = std::move(subject);
    request_.content = std::move(content);
    request_.options = std::move(options);
    if (about != nullptr) request_.game = about->game;
  }

  /// Keeps the outputs off a file that was read for this request by another.
  void claim_input(const std::string& path) {
    work([&] { request_.open(path); });
  }

  /// Parses the game, within the time limit. What follows takes it as it is, and its answer holds it.
  void load_game() {
    work([&] {
      const Budget budget(verbs::control_of(request_));
      request_.game = verbs::load_game(request_);
      for (const verbs::Option& option : verbs::game_options()) request_.options.erase(option.name);
      if (const auto left = budget.remainder().time_limit) request_.options["time-limit"] = {fmt::to_string(*left)};
    });
  }

  Answer run(const std::string& verb, KeptSolver* kept, const py::object& cluster) {
    PythonCluster workers(cluster);
    if (!cluster.is_none()) request_.cluster = &workers;
    return answer_by([&] {
      std::unique_lock<std::mutex> turn;
      if (kept != nullptr) {
        if (!std::holds_alternative<Position>(request_.game.value())) {
          throw InputError("a Solver is for triangle games: give an animal game to the function solve()");
        }
        turn = std::unique_lock(kept->turn);
        request_.solver = &kept->solver;
      }
      return verbs::run(verbs::verb_named(verb), request_);
    });
  }

  /// Draws the request's game, or else the figure that `found` holds. Without an output, the answer's text is SVG.
  Answer draw(const Answer* found) {
    return answer_by([&] {
      verbs::Verb verb = verbs::verb_named("draw");
      if (found != nullptr) verb.work = [&](const Request&) { return verbs::Answer{.figure = found->figure}; };
      if (request_.has("output")) return verbs::run(verb, request_);
      request_.options["output"] = {"figure.svg"};
      const auto figure = verb.work(request_).figure;
      if (!figure) throw InputError("there is nothing to draw");
      return verbs::Answer{.text = draw::to_svg(figure())};
    });
  }

  /// The answer holds the figure of a witness's lines, which no verb draws without a search.
  Answer witness(const std::string& added) {
    return answer_by([&] {
      const Position position = verbs::load_position(request_);
      const std::vector<Line> lines = io::parse_lines(added);
      Setup after = position.setup();
      after.moves.insert(after.moves.end(), lines.begin(), lines.end());
      const Position checked(std::move(after));
      return verbs::Answer{.figure = [=] { return draw::solitaire_figure(position, lines); }};
    });
  }

  Answer choose(KeptOpponent& opponent) {
    return answer_by(
        [&] { return verbs::Answer{opponent.choose(verbs::load_game(request_), verbs::control_of(request_))}; });
  }

  template <class Kept>
  std::unique_ptr<Kept> make() {
    std::unique_ptr<Kept> kept;
    work([&] { kept = std::make_unique<Kept>(request_); });
    return kept;
  }

  void work(const std::function<void()>& step) const { without_gil(stop_, step); }
  std::stop_token token() const { return stop_.get_token(); }

 private:
  /// The last step of a call. Outputs that it has not kept go at once, however long a traceback holds the call.
  Answer answer_by(const std::function<verbs::Answer()>& step) {
    Answer held;
    work([&] {
      const std::unique_ptr<disk::Disk> disk = std::move(disk_);
      verbs::Answer answer = step();
      held = {answer.json.dump(), std::move(answer.text), std::move(request_.game), std::move(answer.figure)};
    });
    return held;
  }

  std::stop_source stop_;
  std::unique_ptr<disk::Disk> disk_ = std::make_unique<disk::Disk>();
  Request request_;
  std::mutex news_;
  std::string stage_;
  std::vector<std::string> notes_;
};

std::string work_on(sweeps::Worker& worker, const Call& call, const std::string& batch, std::size_t memory) {
  std::string reply;
  call.work([&] { reply = worker.work(batch, memory, call.token()); });
  return reply;
}

const char* kind_of(const verbs::Option& option) {
  using Kind = verbs::Option::Kind;
  switch (option.kind) {
    case Kind::flag: return "flag";
    case Kind::integer: return "integer";
    case Kind::seconds: return "seconds";
    case Kind::text: return "text";
    case Kind::list: return "list";
    default: return option.repeats() ? "files" : "file";
  }
}

py::dict option_table() {
  py::dict table;
  for (const verbs::Verb& verb : verbs::all_verbs()) {
    py::list options;
    for (const verbs::Option& option : verb.options) {
      options.append(py::make_tuple(option.name, kind_of(option), option.placeholder, option.help));
    }
    table[py::str(verb.name)] = options;
  }
  return table;
}

void define_answer(py::module_& module) {
  // A pickle keeps what the answer says, but neither its game nor its figure.
  const auto saved = [](const Answer& one) { return py::make_tuple(py::bytes(one.json), py::bytes(one.text)); };
  const auto restored = [](const py::tuple& saved) {
    return Answer{saved[0].cast<std::string>(), saved[1].cast<std::string>()};
  };
  py::class_<Answer>(module, "Answer")
      .def_property_readonly("json", [](const Answer& one) { return readable(one.json); })
      .def_property_readonly("text", [](const Answer& one) { return readable(one.text); })
      .def_property_readonly("has_game", [](const Answer& one) { return one.game.has_value(); })
      .def_property_readonly("has_figure", [](const Answer& one) { return one.figure != nullptr; })
      .def("__deepcopy__", [](const py::object& same, const py::object& /*memo*/) { return same; })
      .def(py::pickle(saved, restored));
}

}  // namespace
}  // namespace pencil::python

PYBIND11_MODULE(_core, module) {
  using namespace pencil::python;
  join_interpreter(module);
  module.attr("version") = PENCIL_VERSION;
  module.def("option_table", option_table);
  define_answer(module);
  const py::class_<KeptSolver> solver(module, "Solver");
  const py::class_<KeptOpponent> opponent(module, "Opponent");
  py::class_<Call>(module, "Call")
      .def(py::init())
      .def("stop", &Call::stop)
      .def("stage", &Call::stage)
      .def("new_notes", &Call::new_notes)
      .def("ask", &Call::ask)
      .def("claim_input", &Call::claim_input)
      .def("load_game", &Call::load_game)
      .def("run", &Call::run)
      .def("draw", &Call::draw)
      .def("witness", &Call::witness)
      .def("choose", &Call::choose)
      .def("solver", &Call::make<KeptSolver>)
      .def("opponent", &Call::make<KeptOpponent>);
  py::class_<pencil::sweeps::Worker>(module, "Worker").def(py::init()).def("work", work_on);
}
