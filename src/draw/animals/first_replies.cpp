#include "draw/animals/first_replies.hpp"

#include <bit>

#include "animals/shapes.hpp"

namespace pencil::draw {
namespace {

using animals::Cell, animals::Cells;

class ReplySorter {
 public:
  ReplySorter(animals::Lattice lattice, const std::vector<animals::Card>& cards) : lattice_(lattice) {
    const Cell mark = cards.back().move[0];
    for (int symmetry = 0; symmetry < symmetry_count(lattice); ++symmetry) {
      const Cell shift = mark - apply(lattice, {symmetry}, mark);
      if (is_translation(lattice, shift)) turns_.push_back({symmetry, shift});
    }
    for (const auto& [card, motion] : cards.back().children) {
      if (cards[card].owned.size() != 1 || spoilt_.contains(card)) continue;
      const Cells zone = apply(lattice, motion, cards[card].zone);
      for (std::size_t way = 0; way < turns_.size(); ++way) {
        for (const Cell& cell : apply(lattice, turns_[way], zone)) spoilt_[card][cell] |= std::uint64_t{1} << way;
      }
    }
    for (const auto& [card, ways] : spoilt_) {
      for (const auto& [cell, bits] : ways) weights_[cell] += std::popcount(bits);
    }
    weights_.erase(mark);
  }

  std::optional<FirstReplies> sort(std::size_t most_exceptions) const {
    constexpr std::size_t most_cells = 400;
    if (spoilt_.empty() || weights_.size() > most_cells) return {};
    FirstReplies sorted;
    std::vector<Reply> left = replies();
    const auto is_single = [](const Reply& reply) { return reply.first == reply.second; };
    while (sorted.usual.empty() || left.size() > most_exceptions || std::ranges::any_of(left, is_single)) {
      const auto served = [&](const auto& entry) {
        return std::ranges::count_if(left, [&](const Reply& reply) { return survives(entry.first, reply); });
      };
      const auto best = std::ranges::max_element(spoilt_, {}, served);
      if (served(*best) == 0) return {};
      sorted.usual.push_back(best->first);
      std::erase_if(left, [&](const Reply& reply) { return survives(best->first, reply); });
    }
    for (const Reply& reply : left) {
      const auto next = std::ranges::find_if(spoilt_, [&](const auto& entry) { return survives(entry.first, reply); });
      if (next == spoilt_.end()) return {};
      sorted.exceptions[reply] = next->first;
    }
    return sorted;
  }

 private:
  /// A cell twice stands for a reply whose other mark is far away.
  using Reply = std::pair<Cell, Cell>;

  /// One of each set of images. Heavy cells come first and are moved least, so that the replies share few cells.
  std::vector<Reply> replies() const {
    std::vector<Reply> all;
    for (const auto& [first, weight] : weights_) {
      for (const auto& [second, lighter] : weights_) {
        const auto comes_earlier = [&, reply = Reply(first, second),
                                    level = weight == lighter](const animals::Motion& turn) {
          const Cell one = apply(lattice_, turn, reply.first), other = apply(lattice_, turn, reply.second);
          return Reply(one, other) < reply || (level && Reply(other, one) < reply);
        };
        if (lighter <= weight && std::ranges::none_of(turns_, comes_earlier)) all.emplace_back(first, second);
      }
    }
    return all;
  }

  bool survives(int card, const Reply& reply) const {
    const auto spoilt_by = [&ways = spoilt_.at(card)](const Cell& cell) {
      return ways.contains(cell) ? ways.at(cell) : 0;
    };
    return std::popcount(spoilt_by(reply.first) | spoilt_by(reply.second)) < std::ssize(turns_);
  }

  animals::Lattice lattice_;
  std::vector<animals::Motion> turns_;  ///< Those that keep Maker's mark.
  std::map<int, std::map<Cell, std::uint64_t>>
      spoilt_;                   ///< By card and cell: a bit for each turn of it that needs the cell.
  std::map<Cell, int> weights_;  ///< How many of all those need the cell.
};

}  // namespace

std::optional<FirstReplies> sort_first_replies(const animals::Game& game, const std::vector<animals::Card>& cards,
                                               std::size_t most_exceptions) {
  const bool bare = !game.board && game.moves.empty() && game.handicap == 0 && dimensions(game.lattice) <= 3;
  if (!bare || game.bias.maker != 1 || game.bias.breaker != 2 || cards.back().move.size() != 1) return {};
  return ReplySorter(game.lattice, cards).sort(most_exceptions);
}

}  // namespace pencil::draw
