#pragma once

#include "pencil/players.hpp"
#include "verbs/common/verb.hpp"

/// The options that several verbs take, and what they mean. Those that set up a game are in game_options.hpp.
namespace pencil::verbs {

/// --threads, --memory and --time-limit.
Options search_options();
Resources resources_of(const Request& request);
Control control_of(const Request& request);
/// A number of seconds, or nothing for "none".
std::optional<double> seconds_of(const Request& request, const std::string& name, double fallback);
std::uint64_t seed_of(const Request& request);

/// `what` completes "Draw …".
Option figure_option(const std::string& what, const std::string& name = "figure");
Option proof_option(const std::string& help = "Write a proof that pencil verify checks");
/// What an answer returns once it has written to --proof.
Output proof_output();
/// --plain and --summaries.
Options proof_style_options();
/// `proof_option` names the option that asks for the proof.
ProofStyle proof_style_of(const Request& request, const std::string& proof_option);
Option winner_option();
Option fastest_option();
Option depth_option();
/// --first, --second, --simulate and --no-exact.
Options chance_options();

/// In the order of Strategy.
std::vector<std::string> strategy_names();

}  // namespace pencil::verbs
