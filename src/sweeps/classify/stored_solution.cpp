#include "sweeps/classify/stored_solution.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <nlohmann/json.hpp>

#include "animals/lattice.hpp"
#include "pencil/error.hpp"
#include "sweeps/record.hpp"

namespace pencil::sweeps {
namespace {

using animals::Cell, animals::Cells;
using Tree = nlohmann::json;  // a sixth the size of io::Json, and all numbers here are small integers

// In the order of animals::Reason.
constexpr std::array<const char*, 8> reason_names{"none",   "strategy",   "paving",  "containment",
                                                  "search", "priorities", "patches", "tiles"};

template <class Part, class Kind>
concept Is = std::same_as<std::remove_const_t<Part>, Kind>;

// Each shows a part's stored members, with their keys, to a DetailWriter or a DetailReader.
void show(Is<animals::Solution> auto& it, auto& to) {
  to("reason", it.reason)("turns", it.turns)("least_turns", it.least_turns)("best_move", it.best_move);
  to("holds", it.smaller_loser)("paving", it.paving)("cards", it.cards)("defences", it.defences);
  to("priorities", it.priorities)("patched", it.patched)("tiling", it.tiling)("tried", it.tried);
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
  to("window", it.window)("apart", it.apart);
}
void show(Is<animals::Tiling> auto& it, auto& to) { to("paving", it.paving)("window", it.tile); }
void show(Is<animals::Window> auto& it, auto& to) { to("cells", it.cells)("holds", it.holds)("start", it.start); }
void show(Is<animals::Window::Hold> auto& it, auto& to) {
  to("edges", it.edges)("pairs", it.pairs)("answers", it.answers);
}
void show(Is<animals::Window::Hold::Answer> auto& it, auto& to) {
  to("mark", it.mark)("reply", it.reply)("next", it.next);
}
void show(Is<animals::Priorities> auto& it, auto& to) { to("periods", it.periods)("lists", it.lists); }
void show(Is<animals::Priorities::List> auto& it, auto& to) { to("cell", it.cell)("answers", it.answers); }

/// A cell, a list of cells and a list of pairs are each one run of x, y and z, and of any further coordinates.
struct DetailWriter {
  int axes;
  Tree object;

  DetailWriter& operator()(const char* key, const auto& member) {
    object[key] = write(member);
    return *this;
  }

  Tree write(int number) const { return number; }
  Tree write(const std::string& text) const { return text; }
  Tree write(animals::Reason reason) const { return reason_names.at(static_cast<std::size_t>(reason)); }
  Tree write(bool flag) const { return flag; }
  Tree write(animals::Window::Set set) const { return set; }
  Tree write(Cell cell) const { return write(Cells{cell}); }
  Tree write(const Cells& cells) const {
    std::vector<int> run;
    for (const Cell& cell : cells) {
      for (int axis = 0; axis < axes; ++axis) run.push_back(cell[axis]);
    }
    return run;
  }
  Tree write(const std::vector<animals::Pair>& pairs) const {
    Cells ends;
    for (const auto& [one, other] : pairs) ends.insert(ends.end(), {one, other});
    return write(ends);
  }
  template <class Part>
  Tree write(const std::vector<Part>& parts) const {
    Tree list = Tree::array();
    for (const Part& part : parts) list.push_back(write(part));
    return list;
  }
  template <class Part>
  Tree write(const std::optional<Part>& part) const {
    return part ? write(*part) : Tree();
  }
  Tree write(const auto& part) const {
    DetailWriter writer{axes};
    show(part, writer);
    return std::move(writer.object);
  }
};

struct DetailReader {
  int axes;
  const Tree& object;

  DetailReader& operator()(const char* key, auto& member) {
    static const Tree absent;
    read(object.contains(key) ? object.at(key) : absent, member);
    return *this;
  }

  void read(const Tree& tree, int& number) const {
    constexpr int far = 1 << 24;
    require_intact(tree.is_number_integer() && -far < tree && tree < far);
    tree.get_to(number);
  }
  void read(const Tree& tree, bool& flag) const { flag = tree == true; }
  void read(const Tree& tree, animals::Window::Set& set) const { tree.get_to(set); }
  void read(const Tree& tree, std::string& text) const { tree.get_to(text); }
  void read(const Tree& tree, animals::Reason& reason) const {
    const auto found = std::ranges::find(reason_names, tree.get<std::string>());
    require_intact(found != reason_names.end());
    reason = static_cast<animals::Reason>(found - reason_names.begin());
  }
  void read(const Tree& tree, Cell& cell, std::size_t at = 0) const {
    for (int axis = 0; axis < axes; ++axis) read(tree.at(at + axis), cell[axis]);
  }
  void read(const Tree& tree, Cells& cells) const {
    for (std::size_t at = 0; at < tree.size(); at += axes) read(tree, cells.emplace_back(), at);
  }
  void read(const Tree& tree, std::vector<animals::Pair>& pairs) const {
    for (std::size_t at = 0; at < tree.size(); at += 2 * axes) {
      read(tree, pairs.emplace_back().first, at);
      read(tree, pairs.back().second, at + axes);
    }
  }
  template <class Part>
  void read(const Tree& tree, std::vector<Part>& parts) const {
    for (const Tree& item : tree) read(item, parts.emplace_back());
  }
  template <class Part>
  void read(const Tree& tree, std::optional<Part>& part) const {
    if (!tree.is_null()) read(tree, part.emplace());
  }
  void read(const Tree& tree, auto& part) const {
    DetailReader reader{axes, tree};
    show(part, reader);
  }
};

void require_below(int index, std::ptrdiff_t end) { require_intact(0 <= index && index < end); }

void check_references(const animals::Window& window) {
  const auto require_cells = [&](animals::Window::Set set) {
    require_intact(std::bit_width(set) <= window.cells.size());
  };
  for (int index = 0; index < std::ssize(window.holds); ++index) {
    std::ranges::for_each(window.holds[index].edges, require_cells);
    std::ranges::for_each(window.holds[index].pairs, require_cells);
    for (const auto& [mark, reply, next] : window.holds[index].answers) {
      require_cells(mark | reply);
      for (const int hold : next) require_below(hold, index);
    }
  }
  for (const int hold : window.start) require_below(hold, std::ssize(window.holds));
}

/// Cards, defences and holds refer only to earlier ones.
void check_references(const animals::Solution& solution, animals::Lattice lattice) {
  if (solution.tiling) check_references(solution.tiling->tile);
  for (std::size_t i = 0; solution.patched && i < solution.patched->patches.size(); ++i) {
    if (const auto& window = solution.patched->patches[i].window) check_references(*window);
  }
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

std::string solution_detail(const animals::Solution& solution, animals::Lattice lattice) {
  return DetailWriter{std::max(dimensions(lattice), 3)}.write(solution).dump();
}

animals::Solution stored_solution(const std::string& detail, animals::Lattice lattice) try {
  animals::Solution solution;
  const Tree tree = Tree::parse(detail);
  DetailReader{std::max(dimensions(lattice), 3), tree}.read(tree, solution);
  check_references(solution, lattice);
  return solution;
} catch (const Tree::exception&) {
  throw InputError("a stored result is damaged: its detail cannot be read");
}

}  // namespace pencil::sweeps
