#pragma once

#include <deque>

#include "animals/maker/field.hpp"
#include "animals/maker/shelf.hpp"

namespace pencil::animals {

/// Finds the cards that fit a position, however they must be turned or shifted. Each card is held once, on the shelf
/// for the shape of the cells that it owns. A trie over Maker's marks gives the ways to lay a shelf on them, and
/// Breaker's marks are then carried back into the shelf's frame.
class CardIndex {
 public:
  /// The cards that fit one position. Adding a card to the index spoils them.
  class Matches {
   public:
    bool empty() const { return ways_.empty(); }

   private:
    friend CardIndex;
    struct Way {
      int shelf, turn;
      Code shift;
      std::size_t first_word;
    };
    std::vector<Way> ways_;
    std::vector<Shelf::Word> words_;  ///< For each way, the shelf's cards that fit.
  };

  CardIndex(const Field& field, Meter& meter);

  /// Says whether the card was kept: it is not if another outdoes it, or if its shape has too many images.
  bool add(const std::shared_ptr<const FoundCard>& card);
  std::size_t bytes() const { return bytes_; }
  CardList cards() const;

  /// Those that need one of Maker's marks `anchors`, and whose zones have none of Breaker's latest marks, nor of
  /// those that he is `forced` to make next.
  void match(std::span<const Spot> anchors, std::span<const Spot> forced, Matches& matches);
  /// Takes out the match with the smallest zone that `reply` misses, among those of at most `turns`.
  std::optional<Laid> take_unhit(Matches& matches, std::span<const Spot> reply, int turns);
  /// The matches of at most `turns` whose zones lie in these ascending cells, or with none, anywhere.
  std::vector<Laid> all_within(const Matches& matches, const std::vector<Code>& zone, int turns);
  /// A symmetry, as it acts on codes.
  const Coding::Turn& turn(int symmetry) { return turns_[turn_number(symmetry)].forth; }

 private:
  /// The shortest steps have the numbers below this, and a core has a bit for each.
  static constexpr int not_near = 64;

  struct Turn {
    int symmetry, inverse;
    Coding::Turn forth, back;
    /// By the anchor's root: the number of each near step, once it is turned back.
    std::array<std::array<std::uint8_t, not_near>, 2> near_back{};
  };
  /// A way to lay a shelf's cells on the marks: turned, and shifted so that `pivot` is on the anchor.
  struct Frame {
    int shelf, turn;
    Code pivot;
    std::size_t core;  ///< Where that pivot's is.
  };
  /// A node of the trie over the ascending steps from the anchor to the other marks.
  struct Node {
    std::vector<Frame> frames;
    std::uint64_t branches = 0;  ///< A filter, with the bit of each step that leads on.
  };
  using Branch = std::pair<int, Code>;
  struct BranchHash {
    std::size_t operator()(const Branch& branch) const {
      return CodeHash()(branch.second + Code{branch.first} * 0x3779B1);
    }
  };

  static std::uint64_t filter_bit(Code step) { return std::uint64_t{1} << (CodeHash()(step) >> 8 & 63); }
  int turn_number(int symmetry);
  int root_for(Code anchor) const;
  const Frame* frame_on(const std::vector<Code>& owned) const;
  bool add_shelf(const std::vector<Code>& owned);
  void add_frames(int shelf, int symmetry);
  static std::uint64_t near_bit(int number) { return number == not_near ? 0 : std::uint64_t{1} << number; }
  int near_number(Code step) const;
  std::uint64_t taken_near(int turn);
  void collect(int node, std::size_t first, Code anchor, Matches& matches);
  Laid laid(const Matches::Way& way, std::size_t place);
  void offer(const Frame& frame, Code anchor, Matches& matches) const;

  const Field& field_;
  const Coding& coding_;
  Meter& meter_;
  std::size_t bytes_ = 0;
  std::deque<Turn> turns_;
  tsl::robin_map<int, int> turn_numbers_;
  tsl::robin_map<Code, int, CodeHash> products_;  ///< Of pairs of symmetries.
  std::vector<Shelf> shelves_;
  /// The cells that each shelf's cards own, and where the first of them has its core.
  std::vector<std::pair<std::vector<Code>, std::size_t>> shapes_;
  /// For each such cell: the cells near it that all the shelf's cards need. Most frames fail on these alone.
  std::vector<std::uint64_t> cores_;
  tsl::robin_map<Code, int, CodeHash> near_numbers_;
  std::vector<Node> nodes_;
  tsl::robin_map<Branch, int, BranchHash> branches_;

  // Of the match under way.
  int root_ = 0;
  std::vector<Code> steps_, taken_;
  std::vector<std::uint64_t> step_bits_;
  std::vector<int> near_;  ///< The steps to Breaker's marks, by their numbers.
  std::uint64_t query_ = 0;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> taken_near_;  ///< By turn: the query, and what it found.
};

}  // namespace pencil::animals
