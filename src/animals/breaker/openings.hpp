#pragma once

#include <set>

#include "animals/breaker/patches.hpp"
#include "animals/meter.hpp"

namespace pencil::animals {

/// One paving, its patches so far, and the groups of marks that still need one: the marks of the position, or in the
/// opening single marks and then every group whose patches would meet.
class Openings {
 public:
  /// `hardest` is a whole turn that other pavings failed on, if there is one.
  Openings(const Game& game, const State& state, Paving paving, const Cells& hardest, const Context& context);

  const Paving& paving() const { return found_.paving; }
  bool is_complete() const { return waiting_.empty(); }
  const PatchedPaving& found() const { return found_; }
  std::size_t groups() const { return required_.size(); }

  /// The group that is next.
  const Cells& marks() const { return waiting_.begin()->marks; }
  /// Whether it is all of Maker's marks, so that the paving may be laid under it in any way.
  bool is_whole() const { return is_whole(marks()); }
  /// How many ways there are to lay it on the paving.
  std::size_t frames() const { return is_whole() ? frames_.size() : 1; }
  /// Its marks in one of them, with Breaker's marks for a reply as `marks_left`.
  State state_in(std::size_t frame) const;

  /// Takes a patch for state_in(frame).
  void add(const Patch& patch, std::size_t frame);
  /// Settles a whole turn by the patches of its single marks, if they do not meet in some frame.
  bool add_apart();

 private:
  /// The closest come first, since they are the likeliest to have no patch.
  struct Group {
    int spread = 0;
    Cells marks;
    friend auto operator<=>(const Group&, const Group&) = default;
  };

  bool is_whole(const Cells& marks) const { return !opening_ || std::ssize(marks) > game_.handicap; }
  void require_patch(const Cells& marks, bool first = false);
  void require_unions(const Patch& patch);
  int reply_share(int marks) const;

  const Game& game_;
  const State& state_;
  Context context_;
  bool opening_;
  PatchedPaving found_;
  std::vector<Motion> frames_;
  std::set<Cells> required_;
  std::set<Group> waiting_;
};

}  // namespace pencil::animals
