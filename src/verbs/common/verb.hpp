#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "draw/scene/scene.hpp"
#include "io/json.hpp"
#include "pencil/animals.hpp"
#include "pencil/error.hpp"
#include "pencil/solver.hpp"

namespace pencil::sweeps {
class Cluster;
}

/// What Pencil can be asked, defined once for the command line, the server and Python.
namespace pencil::verbs {

using io::Json;
using Game = std::variant<Position, animals::Game>;

struct Option {
  enum class Kind {
    flag,
    integer,
    seconds,  ///< A number, or "none".
    text,
    list,    ///< Text that may be given more than once.
    input,   ///< The name of a stream to read.
    output,  ///< The name of a stream to write.
    figure,  ///< An output that takes the answer's figure.
    save,    ///< An output that is written again and again while the verb runs.
    folder,  ///< The name of a group of outputs.
    store,
    stores,
  };
  std::string name;  ///< Without the dashes.
  Kind kind = Kind::flag;
  std::string placeholder, help;
  std::vector<std::string> endings;  ///< The formats that an output can write. A name that gives none takes the first.
  bool optional = false;             ///< For a verb's subject, which is otherwise required.

  bool names_files() const { return kind >= Kind::input; }
  bool is_output() const { return kind == Kind::output || kind == Kind::figure || kind == Kind::save; }
  bool repeats() const { return kind == Kind::list || kind == Kind::stores; }
};

using Options = std::vector<Option>;
Options concat(const std::vector<Options>& groups);

/// A stream that a verb has written. One that it began and does not return is thrown away.
struct Output {
  std::string option;
  std::string key;       ///< The field of the answer that is to say where it went, if any.
  std::string sentence;  ///< The same in words, with {0} for the place.
  std::string member;    ///< Its name within a folder.
};

struct Verb;
struct Request;

/// A front end's side of the names in a request: files, say, or HTTP replies. Errors are InputError.
class Streams {
 public:
  /// Thrown by an input whose wait for more bytes was stopped.
  struct Interrupted {};

  virtual ~Streams() = default;
  /// Comes before the work, so that an output that cannot be had is refused at once.
  virtual void prepare(const Verb& /*verb*/, const Request& /*request*/) {}
  virtual std::unique_ptr<std::istream> open(const std::string& name) = 0;
  /// The same stream each time that it is asked for.
  virtual std::ostream& create(const std::string& option, const std::string& member) = 0;
  /// Puts an output in its place, and says where that is. `whole` is false if the run ended short of its answer.
  virtual std::string keep(const Output& output, bool whole) = 0;
};

/// What a front end asks, and how it watches the work. Getters throw InputError.
struct Request {
  std::string subject;  ///< The verb's argument, such as a game's name or a stream's.
  std::map<std::string, std::vector<std::string>> options;
  std::optional<std::string> content;  ///< Stands for the bytes of the subject's stream.
  std::optional<Game> game;            ///< Stands for the subject, which has been read before.

  Streams* streams = nullptr;
  Solver* solver = nullptr;            ///< For solve: one that keeps its table between requests.
  sweeps::Cluster* cluster = nullptr;  ///< For census and classify: other machines to work on.

  std::stop_token stop;
  std::function<void(const Progress&)> progress;
  /// Takes remarks that are not part of the answer.
  std::function<void(const std::string&)> note = [](const std::string&) {};
  /// Takes the answer as far as it is known, while the search goes on.
  std::function<void(const Json&)> publish = [](const Json&) {};
  /// Throws InputError if the front end takes no triangle game of so many points. It is asked before one is built.
  std::function<void(double points)> admit = [](double) {};

  bool has(const std::string& name) const { return options.contains(name); }
  std::optional<std::string> text(const std::string& name) const;
  std::vector<std::string> list(const std::string& name) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t least, std::int64_t most) const;
  /// The index of the option's value among `choices`.
  std::optional<int> choice(const std::string& name, const std::vector<std::string>& choices) const;
  /// Refuses any of `group` that was given: "--NAME does not apply to `what`".
  void refuse(const Options& group, const std::string& what) const;

  std::unique_ptr<std::istream> open(const std::string& name) const;
  std::ostream& output(const std::string& option, const std::string& member = "") const;
};

/// The values are the command line's exit statuses.
enum class Status { answered = 0, rejected = 1, bad_input = 2, limit = 3, fault = 70, interrupted = 130 };

Status status_of(Halt halt);
/// "the time limit", "an interrupt" and so on.
std::string describe(Halt halt);
/// If a limit ended the work, names it as "limit": "time", "memory" or "depth". The first to be named stays.
void add_limit(Json& answer, Halt halt);

struct Answer {
  Json json = Json::object();
  std::string text;  ///< For a person, ending in a newline.
  Status status = Status::answered;
  std::vector<Output> outputs;
  std::function<draw::Scene()> figure;  ///< Holds what was found, and draws it without a search. May be empty.
};

struct Verb {
  enum class Offered { locally, everywhere, by_server };

  std::string name, summary;
  Option subject;  ///< Without a name if there is no argument.
  Options options;
  std::function<Answer(const Request&)> work;
  Offered offered = Offered::locally;
};

/// NAME_verb() of each verbs/NAME.cpp.
const std::vector<Verb>& all_verbs();
/// Throws InputError if there is none.
const Verb& verb_named(const std::string& name);

/// Throws InputError if the name's ending is that of a format that the option cannot write.
void check_ending(const Option& option, const std::string& name);

/// Does the work, draws the figure, and has the request's streams keep each output, which the answer then names.
Answer run(const Verb& verb, const Request& request);

/// The status and message for the exception that is being handled.
Answer failure();

}  // namespace pencil::verbs
