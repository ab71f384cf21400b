#pragma once

#include "draw/document/document.hpp"
#include "explain/animals/threats.hpp"

namespace pencil::explain {

/// The rules in a few sentences, in which Maker must own a copy of `goal`.
std::string rules_in_full(const animals::Game& game, const char* goal);
/// What Breaker does to stop an animal that loses, and why that is enough.
std::string breakers_rule(const animals::Game& game, const animals::Solution& solution);
/// Maker's threats turn by turn, or Breaker's rule. The attack is empty unless the animal wins.
draw::Document animal_account(const animals::Game& game, const animals::Solution& solution, const Attack& attack);
/// The same with the rules of the game, diagrams, and all of Maker's strategy. `name` is the animal's.
draw::Document animal_article(const animals::Game& game, const std::string& name, const animals::Solution& solution,
                              const Attack& attack);
/// The attack turn by turn with its threats, or the picture of Breaker's rule.
draw::Scene animal_picture(const animals::Game& game, const animals::Solution& solution, const Attack& attack);

}  // namespace pencil::explain
