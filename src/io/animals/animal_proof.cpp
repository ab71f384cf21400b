#include <fmt/format.h>

#include <bit>
#include <ostream>
#include <stdexcept>

#include "animals/shapes.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/card_file.hpp"
#include "support/budget.hpp"

// The format is described in docs/animal-proofs.md.
namespace pencil::animals {
namespace {

/// The lowest version of the format that has this kind of proof.
int version_for(const Solution& solution) {
  // Readers of version 1 take 2^22 cells in a card's children, each of which lies in its zone.
  const auto is_large = [](const Card& card) { return card.children.size() * card.zone.size() > 1 << 22; };
  if (std::ranges::any_of(solution.cards, is_large)) return 2;
  const auto is_plain = [](const PatchedPaving::Patch& patch) { return !patch.window && !patch.apart; };
  return solution.tiling || (solution.patched && !std::ranges::all_of(solution.patched->patches, is_plain)) ? 2 : 1;
}

std::string letters_of(Window::Set set) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/";
  std::string text;
  for (; set != 0; set &= set - 1) text += letters[std::countr_zero(set)];
  return text;
}

std::string letters_of(const std::vector<Window::Set>& sets) {
  std::string text;
  for (const Window::Set set : sets) text += (text.empty() ? "" : " ") + letters_of(set);
  return text;
}

class ProofWriter {
 public:
  ProofWriter(std::ostream& out, Lattice lattice, const io::Json& claim, int version, const Control& control = {})
      : out_(out), lattice_(lattice), budget_(control) {
    line(io::Json::object({{"format", "pencil-proof"}, {"version", version}, {"claim", claim}}));
  }

  Halt halt() const { return budget_.halt(); }

  void write(const Solution& solution) {
    if (solution.reason == Reason::search && solution.defences.empty()) {
      throw std::logic_error("the game was solved without Goal::proof");
    }
    if (solution.reason == Reason::containment) line(io::Json::object({{"holds", text(solution.smaller_loser)}}));
    if (solution.paving) write(*solution.paving);
    if (solution.patched) write(*solution.patched);
    if (solution.tiling) write(*solution.tiling);
    if (solution.priorities) write(*solution.priorities);
    for (std::size_t i = 0; i < solution.cards.size(); ++i) {
      line(io::card_json(lattice_, solution.cards[i], i + 1 < solution.cards.size() ? io::Json(i) : "start"));
    }
    for (std::size_t i = 0; i < solution.defences.size() && !budget_.spend(); ++i) {
      write(solution.defences[i], i + 1 < solution.defences.size() ? io::Json(i) : "start");
    }
  }

  void write(Lattice lattice, const Solution& solution) {
    lattice_ = lattice;
    write(solution);
  }

  void write(const Classified& entry) {
    io::Json team = io::Json::array();
    for (const Animal& animal : entry.animals) team.push(text(animal));
    io::Json heading = io::Json::object({{"animals", team}});
    add_verdict(heading, entry.solution);
    line(heading);
    write(entry.solution);
  }

  static void add_verdict(io::Json& object, const Solution& solution) {
    object.add("verdict", io::name_of(solution.verdict));
    if (solution.verdict == Verdict::winner) object.add("turns", solution.turns);
  }

 private:
  void line(const io::Json& record) { out_ << record.dump() << '\n'; }
  io::Json text(const Cells& cells) const { return cells_text(lattice_, cells); }

  io::Json list(const std::vector<Pair>& pairs) const {
    io::Json all = io::Json::array();
    for (const auto& [first, second] : pairs) all.push(text({first, second}));
    return all;
  }

  void write(const Paving& paving) {
    line(io::Json::object(
        {{"paving", list(paving.pairs)}, {"periods", text(paving.periods)}, {"reply", text(paving.reply)}}));
  }

  void write(const PatchedPaving& patched) {
    const auto& [paving, patches] = patched;
    line(io::Json::object(
        {{"patches", patches.size()}, {"paving", list(paving.pairs)}, {"periods", text(paving.periods)}}));
    for (const auto& [marks, reply, dropped, pairs, window, apart] : patches) {
      io::Json record = io::Json::object({{"patch", text(marks)}});
      if (apart) {
        line(record.add("apart", true));
      } else if (window) {
        write(record.add("reply", text(reply)).add("window", text(window->cells)), *window);
      } else {
        line(record.add("reply", text(reply)).add("dropped", list(dropped)).add("pairs", list(pairs)));
      }
    }
  }

  void write(const Tiling& tiling) {
    const auto& [paving, tile] = tiling;
    write(io::Json::object(
              {{"tile", text(tile.cells)}, {"paving", list(paving.pairs)}, {"periods", text(paving.periods)}}),
          tile);
  }

  void write(io::Json heading, const Window& window) {
    const auto numbers = [](const std::vector<int>& holds) { return io::Json::array({holds.begin(), holds.end()}); };
    line(heading.add("holds", window.holds.size()).add("start", numbers(window.start)));
    for (std::size_t i = 0; i < window.holds.size(); ++i) {
      const Window::Hold& hold = window.holds[i];
      io::Json record = io::Json::object({{"hold", i}, {"edges", letters_of(hold.edges)}}), answers = io::Json::array();
      for (const auto& [mark, reply, next] : hold.answers) {
        answers.push(io::Json::array({letters_of(mark), letters_of(reply), numbers(next)}));
      }
      line(hold.answers.empty() ? record.add("pairs", letters_of(hold.pairs)) : record.add("answers", answers));
    }
  }

  void write(const Priorities& priorities) {
    io::Json lists = io::Json::array();
    for (const auto& [cell, answers] : priorities.lists) lists.push(io::Json::array({text({cell}), text(answers)}));
    line(io::Json::object({{"priorities", lists}, {"periods", text(priorities.periods)}}));
  }

  /// One defence may have millions of answers, so they are written one by one. Cells need no escapes.
  void write(const Defence& defence, const io::Json& name) {
    out_ << fmt::format(R"({{"defence":{},"gained":"{}","free":"{}",)", name.dump(),
                        cells_text(lattice_, defence.gained), cells_text(lattice_, defence.free));
    if (!defence.pairs.empty()) {
      out_ << R"("pairs":)" << list(defence.pairs).dump() << "}\n";
      return;
    }
    out_ << R"("answers":[)";
    const char* separator = "";
    for (const auto& [move, reply, next] : defence.answers) {
      if (budget_.spend()) return;
      out_ << fmt::format(R"({}["{}","{}",{}])", separator, cells_text(lattice_, move), cells_text(lattice_, reply),
                          next);
      separator = ",";
    }
    out_ << "]}\n";
  }

  std::ostream& out_;
  Lattice lattice_;
  Budget budget_;
};

io::Json claim_of(const Game& game, const Solution& solution) {
  io::Json claim = io::Json::object({{"game", io::game_json(game)}});
  ProofWriter::add_verdict(claim, solution);
  return claim;
}

}  // namespace

Halt write_proof(std::ostream& out, const Game& game, const Solution& solution, const Control& control) {
  if (solution.verdict == Verdict::open) throw std::logic_error("an open game has no proof");
  ProofWriter writer(out, game.lattice, claim_of(game, solution),
                     std::max(io::version_for(game), version_for(solution)), control);
  writer.write(solution);
  return writer.halt();
}

void write_proof(std::ostream& out, const Family& family, const Classification& classification) {
  int version = io::version_for(family.rules);
  for (const auto* list : {&classification.animals, &classification.teams}) {
    for (const Classified& entry : *list) version = std::max(version, version_for(entry.solution));
  }
  ProofWriter writer(out, family.rules.lattice, io::classification_json(family, classification), version);
  for (const Classified& entry : classification.animals) writer.write(entry);
  for (const Classified& entry : classification.teams) writer.write(entry);
}

Halt write_proof(std::ostream& out, Measure measure, const Least& least, const Control& control) {
  if (!least.loser && !least.winner) throw std::logic_error("no game was decided");
  io::Json claim =
      io::Json::object({{"least", io::name_of(measure)}, {"bounds", io::Json::array({least.low, least.high})}});
  claim.add("loser", least.loser ? claim_of(least.loser->first, least.loser->second) : io::Json());
  claim.add("winner", least.winner ? claim_of(least.winner->first, least.winner->second) : io::Json());
  ProofWriter writer(out, Lattice::square, claim, 2, control);
  for (const auto* part : {&least.loser, &least.winner}) {
    if (*part) writer.write((*part)->first.lattice, (*part)->second);
  }
  return writer.halt();
}

}  // namespace pencil::animals
