#include "check/triangles/knowledge.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdlib>
#include <utility>

namespace pencil::check {
namespace {

constexpr Tokens all_switches = token(switch_0) | token(switch_1) | token(switch_2);

/// Two equal switches cancel, and only the cheapest hand-over counts.
void add_summary(Summary& sum, const Summary& more) {
  if ((sum.tokens & more.tokens & all_switches) != 0) sum.lemmas |= Lemma::switches;
  sum.tokens = ((sum.tokens ^ more.tokens) & all_switches) | ((sum.tokens | more.tokens) & ~all_switches);
  if ((sum.tokens & token(hand_over_2)) != 0) sum.tokens &= ~token(hand_over_4);
  sum.worth += more.worth;
  sum.lemmas |= more.lemmas;
  require(std::abs(sum.worth) <= Knowledge::largest_gain, "there are too many faces");
}

/// The cost of the hand-over in the set, which is endless if there is none.
int cost_of(Tokens tokens) { return tokens == token(hand_over_2) ? 2 : tokens == token(hand_over_4) ? 4 : INT_MAX; }

/// What switches alone give the player to move. For two, it is their difference.
int value_of(Tokens switches) {
  constexpr std::array values{0, 0, 1, 1, 2, 2, 1, 1};
  return values.at(switches);
}

}  // namespace

Kinds kinds_of(Tokens tokens) {
  Kinds kinds;
  for (Kind kind = switch_0; kind < pass; ++kind) {
    if ((tokens & token(kind)) != 0) kinds += kind;
  }
  return kinds;
}

/// Keeps the best of the bounds that it is offered for one side, until one is enough.
class Knowledge::Question {
 public:
  /// `favoured`: the worth of a summary goes to this side.
  Question(Side side, bool favoured, int wanted) : side_(side), favoured_(favoured), wanted_(wanted) {}

  Side side() const { return side_; }
  bool answered() const { return best_.gain >= wanted_; }
  Sure best() const { return best_; }

  /// A bound on a reading of the position, which `rest` was taken out of.
  void offer(Sure sure, const Summary& rest) {
    const int gain = sure.gain + (favoured_ ? rest.worth : -rest.worth);
    if (!answered() && gain > best_.gain) best_ = {gain, sure.lemmas | rest.lemmas};
  }

 private:
  Side side_;
  bool favoured_;
  int wanted_;
  Sure best_{INT_MIN};
};

Knowledge::Knowledge(const Drawing& drawing, Lemmas cited, bool parity, ProofStream& proof)
    : drawing_(drawing), cited_(cited), parity_(parity), proof_(proof), kinds_(cited, proof) {}

Knowledge::Counts Knowledge::counts_of(const Kinds& faces, Tokens tokens) const {
  proof_.work(faces.size());
  Counts counts;
  const auto add = [&](Kind kind) {
    const Catalogue::Facts& facts = kinds_[kind];
    counts.triangles += facts.triangles;
    require(counts.triangles <= largest_gain, "there are too many faces");
    counts.odd ^= facts.lines % 2 == 1;
    counts.paid_point |= facts.paid_point;
    counts.pieces += facts.pieces;
  };
  for (const Kind kind : faces) add(kind);
  for (const Kind kind : kinds_of(tokens)) add(kind);
  return counts;
}

const Summary* Knowledge::summary_of(Kind kind, Serves serves) const {
  if (serves == Serves::both && kinds_[kind].free) return &*kinds_[kind].free;
  const auto& known = summaries_.at(static_cast<std::size_t>(serves));
  const auto found = known.find(kind);
  return found == known.end() ? nullptr : &found->second;
}

/// With every face replaced whose summary serves both sides.
Knowledge::Reading Knowledge::reduced(const Kinds& position) const {
  Reading reading;
  for (const Kind kind : position) {
    if (kind < pass) {
      add_summary(reading.rest, {token(kind)});
    } else if (const Summary* summary = summary_of(kind, Serves::both)) {
      add_summary(reading.rest, *summary);
    } else {
      reading.faces += kind;
    }
  }
  std::sort(reading.faces.begin(), reading.faces.end());
  return reading;
}

/// The bounds that need no step, on a reading with these counts.
void Knowledge::by_counting(const Counts& counts, const Summary& rest, Question& question) const {
  question.offer({-counts.triangles}, rest);
  if (const int cost = cost_of(rest.tokens); cost != INT_MAX && question.side() == Side::mover) {
    question.offer({-cost, Lemma::free_regions}, rest);
  }
  if (!cited_.has(Lemma::pieces)) return;
  const Pieces& pieces = counts.pieces;
  const int centre = pieces.centre(counts.odd);
  if (counts.is_l(question.side())) return question.offer({centre - pieces.joins, Lemma::pieces}, rest);
  question.offer({-centre - pieces.joins, Lemma::pieces}, rest);
  if (counts.paid_point) {
    question.offer({-centre - pieces.joins + pieces.lone_point_price(), Lemmas(Lemma::pieces) | Lemma::lone_points},
                   rest);
  }
}

/// What steps have shown of the same faces: first with the same tokens, then with others.
void Knowledge::by_steps(const Reading& reading, Question& question) const {
  const auto& [faces, rest] = reading;
  const auto [first, last] = steps_.equal_range(faces);
  for (auto step = first; step != last; ++step) {
    proof_.work(1);
    const auto& [tokens, side, sure] = step->second;
    if (tokens == rest.tokens && side == question.side()) question.offer(sure, rest);
  }
  for (auto step = first; step != last; ++step) {
    const auto& [tokens, side, sure] = step->second;
    if (cited_.has(Lemma::free_regions) && side == question.side()) {  // a cheaper hand-over never harms the mover
      const auto [wanted, shown] = std::pair(cost_of(rest.tokens), cost_of(tokens));
      if (side == Side::mover ? wanted < shown : wanted > shown) {
        question.offer({sure.gain, sure.lemmas | Lemma::free_regions}, rest);
      }
    }
    if (!cited_.has(Lemma::exchange)) continue;
    const Tokens changed = tokens ^ rest.tokens;
    const Lemmas lemmas = sure.lemmas | Lemma::switches | Lemma::exchange;
    if (std::popcount(changed) == 2 && side == question.side()) {
      question.offer({sure.gain - value_of(changed), lemmas}, rest);
    } else if (std::popcount(changed) % 2 == 1 && side == Side::waiter && question.side() == Side::mover) {
      question.offer({sure.gain + value_of(changed), lemmas}, rest);
    }
  }
}

void Knowledge::look_up(const Reading& reading, Question& question) const {
  by_counting(counts_of(reading.faces, reading.rest.tokens), reading.rest, question);
  if (!question.answered()) by_steps(reading, question);
}

/// Replaces every face that has one, or all but one of them.
void Knowledge::by_one_sided_summaries(const Reading& reading, Serves serves, Question& question) const {
  const Kinds& faces = reading.faces;
  for (std::size_t kept = 0; kept <= faces.size() && !question.answered(); ++kept) {  // the last round keeps none
    proof_.work(faces.size());
    Reading fewer{{}, reading.rest};
    for (std::size_t place = 0; place < faces.size(); ++place) {
      if (const Summary* summary = place == kept ? nullptr : summary_of(faces[place], serves)) {
        add_summary(fewer.rest, *summary);
      } else {
        fewer.faces += faces[place];
      }
    }
    if (fewer.faces.size() == faces.size()) continue;
    look_up(fewer, question);
  }
}

Sure Knowledge::sure(const Kinds& position, Side side, int wanted) const {
  const Counts counts = counts_of(position);
  // Every triangle goes to one player or the other, so a gain has the parity of their number.
  const auto rounded_up = [&](int gain) { return parity_ && (gain - counts.triangles) % 2 != 0 ? gain + 1 : gain; };
  const bool l = counts.is_l(side);
  Question question(side, drawing_.moves_again(1) ? side == Side::mover : l,
                    rounded_up(wanted - 1) == wanted ? wanted - 1 : wanted);
  by_counting(counts, {}, question);
  if (!question.answered()) {
    const Reading reading = reduced(position);
    look_up(reading, question);
    by_one_sided_summaries(reading, l ? Serves::l : Serves::n, question);
  }
  return {rounded_up(question.best().gain), question.best().lemmas};
}

Sure Knowledge::sure_after(Kinds position, Kind kind, const Result& result, Side side, int wanted) const {
  position.replace(position.find(kind), 1, result.left);
  const bool again = drawing_.moves_again(result.gain);
  if (!again) std::erase_if(position, is_hand_over);  // a hand-over lasts only for the turn
  const int gain = side == Side::mover ? result.gain : -result.gain;
  const Sure later = sure(position, again ? side : other(side), wanted - gain);
  return {gain + later.gain, later.lemmas};
}

void Knowledge::learn(const Kinds& position, Side side, Sure sure) {
  Kinds faces;
  Tokens tokens = 0;
  for (const Kind kind : position) {
    if (kind < pass && (tokens & token(kind)) == 0) {
      tokens |= token(kind);
    } else {
      faces += kind;
    }
  }
  std::sort(faces.begin(), faces.end());
  const auto [first, last] = steps_.equal_range(faces);
  const bool known = std::any_of(first, last, [&](const auto& step) {
    return step.second.tokens == tokens && step.second.side == side && step.second.sure.gain >= sure.gain;
  });
  if (!known) steps_.emplace(faces, Entry{tokens, side, sure});
}

void Knowledge::summarise(Kind kind, Serves serves, Summary summary) {
  summaries_.at(static_cast<std::size_t>(serves))[kind] = summary;
}

}  // namespace pencil::check
