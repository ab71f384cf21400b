#include "sweeps/classify/stored_solution.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "animals/lattice.hpp"
#include "pencil/error.hpp"
#include "sweeps/record.hpp"

namespace pencil::sweeps {
namespace {

using animals::Cell, animals::Cells;
using Tree = nlohmann::json;  // a sixth the size of io::Json, and all numbers here are small integers

// In the order of animals::Reason.
constexpr std::array<const char*, 7> reason_names{"none",   "strategy",   "paving", "containment",
                                                  "search", "priorities", "patches"};

template <class Part, class Kind>
concept Is = std::same_as<std::remove_const_t<Part>, Kind>;

// Each shows a part's stored members, with their keys, to a DetailWriter or a DetailReader.
void show(Is<animals::Solution> auto& it, auto& to) {
  to("reason", it.reason)("turns", it.turns)("least_turns", it.least_turns)("best_move", it.best_move);
  to("holds", it.smaller_loser)("paving", it.paving)("cards", it.cards)("defences", it.defences);
  to("priorities", it.priorities)("patched", it.patched)("tried", it.tried);
}
void show(Is<animals::Card> auto& it, auto& to) {
  to("owned", it.owned)("move", it.move)("zone", it.zone)("turns", it.turns)("children", it.children);
}
void show(Is<animals::PlacedCard> auto& it, auto& to) {
  to("card", it.card)("symmetry", it.motion.symmetry)("shift", it.motion.shift);
}
void show(Is<animals::Defence> auto& it, auto& to) {
  to("gained", it.gained)("free", it.free)("pairs", it.pairs)("answers", it.answers);
}
void show(Is<animals::Defence::Answer> auto& it, auto& to) { to("move", it.move)("reply", it.reply)("next", it.next); }
void show(Is<animals::Paving> auto& it, auto& to) { to("periods", it.periods)("pairs", it.pairs)("reply", it.reply); }
void show(Is<animals::PatchedPaving> auto& it, auto& to) { to("paving", it.paving)("patches", it.patches); }
void show(Is<animals::PatchedPaving::Patch> auto& it, auto& to) {
  to("marks", it.marks)("reply", it.reply)("dropped", it.dropped)("pairs", it.pairs);
}
void show(Is<animals::Priorities> auto& it, auto& to) { to("periods", it.periods)("lists", it.lists); }
void show(Is<animals::Priorities::List> auto& it, auto& to) { to("cell", it.cell)("answers", it.answers); }

/// A cell, a list of cells and a list of pairs are each one run of x, y and z.
struct DetailWriter {
  Tree object;

  DetailWriter& operator()(const char* key, const auto& member) {
    object[key] = write(member);
    return *this;
  }

  static Tree write(int number) { return number; }
  static Tree write(const std::string& text) { return text; }
  static Tree write(animals::Reason reason) { return reason_names.at(static_cast<std::size_t>(reason)); }
  static Tree write(Cell cell) { return {cell.x, cell.y, cell.z}; }
  static Tree write(const Cells& cells) {
    std::vector<int> run;
    for (const auto [x, y, z] : cells) run.insert(run.end(), {x, y, z});
    return run;
  }
  static Tree write(const std::vector<animals::Pair>& pairs) {
    Cells ends;
    for (const auto& [one, other] : pairs) ends.insert(ends.end(), {one, other});
    return write(ends);
  }
  template <class Part>
  static Tree write(const std::vector<Part>& parts) {
    Tree list = Tree::array();
    for (const Part& part : parts) list.push_back(write(part));
    return list;
  }
  template <class Part>
  static Tree write(const std::optional<Part>& part) {
    return part ? write(*part) : Tree();
  }
  static Tree write(const auto& part) {
    DetailWriter writer;
    show(part, writer);
    return std::move(writer.object);
  }
};

struct DetailReader {
  const Tree& object;

  DetailReader& operator()(const char* key, auto& member) {
    static const Tree absent;
    read(object.contains(key) ? object.at(key) : absent, member);
    return *this;
  }

  static void read(const Tree& tree, int& number) {
    constexpr int far = 1 << 24;
    require_intact(tree.is_number_integer() && -far < tree && tree < far);
    tree.get_to(number);
  }
  static void read(const Tree& tree, std::string& text) { tree.get_to(text); }
  static void read(const Tree& tree, animals::Reason& reason) {
    const auto found = std::ranges::find(reason_names, tree.get<std::string>());
    require_intact(found != reason_names.end());
    reason = static_cast<animals::Reason>(found - reason_names.begin());
  }
  static void read(const Tree& tree, Cell& cell, std::size_t at = 0) {
    for (int* axis : {&cell.x, &cell.y, &cell.z}) read(tree.at(at++), *axis);
  }
  static void read(const Tree& tree, Cells& cells) {
    for (std::size_t at = 0; at < tree.size(); at += 3) read(tree, cells.emplace_back(), at);
  }
  static void read(const Tree& tree, std::vector<animals::Pair>& pairs) {
    for (std::size_t at = 0; at < tree.size(); at += 6) {
      read(tree, pairs.emplace_back().first, at);
      read(tree, pairs.back().second, at + 3);
    }
  }
  template <class Part>
  static void read(const Tree& tree, std::vector<Part>& parts) {
    for (const Tree& item : tree) read(item, parts.emplace_back());
  }
  template <class Part>
  static void read(const Tree& tree, std::optional<Part>& part) {
    if (!tree.is_null()) read(tree, part.emplace());
  }
  static void read(const Tree& tree, auto& part) {
    DetailReader reader{tree};
    show(part, reader);
  }
};

/// Cards and defences refer only to earlier ones.
void check_references(const animals::Solution& solution, animals::Lattice lattice) {
  const auto require_below = [](int index, int end) { require_intact(0 <= index && index < end); };
  for (int index = 0; index < std::ssize(solution.cards); ++index) {
    for (const auto& [card, motion] : solution.cards[index].children) {
      require_below(card, index);
      require_below(motion.symmetry, animals::symmetry_count(lattice));
    }
  }
  for (int index = 0; index < std::ssize(solution.defences); ++index) {
    for (const auto& answer : solution.defences[index].answers) require_below(answer.next, index);
  }
}

}  // namespace

std::string solution_detail(const animals::Solution& solution) { return DetailWriter::write(solution).dump(); }

animals::Solution stored_solution(const std::string& detail, animals::Lattice lattice) try {
  animals::Solution solution;
  DetailReader::read(Tree::parse(detail), solution);
  check_references(solution, lattice);
  return solution;
} catch (const Tree::exception&) {
  throw InputError("a stored result is damaged: its detail cannot be read");
}

}  // namespace pencil::sweeps
