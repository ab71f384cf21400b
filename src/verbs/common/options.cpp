#include "verbs/common/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace pencil::verbs {
namespace {

/// Splits "1.5G" into 1.5 and "g". The amount is negative if there is none.
std::pair<double, std::string> amount_and_unit(std::string_view text) {
  text = trim(text);
  const std::size_t end = std::min(text.find_first_not_of("0123456789.eE+-"), text.size());
  return {to_double(text.substr(0, end)).value_or(-1), lower(trim(text.substr(end)))};
}

std::size_t parse_memory(const std::string& text) {
  constexpr double least = 1 << 20, most = 1ULL << 50;
  const auto [amount, unit] = amount_and_unit(text);
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit[0]);
  const std::string rest = unit.empty() ? "" : unit.substr(1);
  if (amount < 0 || power == std::string_view::npos || (!rest.empty() && rest != "b" && rest != "ib")) {
    throw InputError(fmt::format("--memory takes a size such as 500M or 2G, not {}", quote(text)));
  }
  const double bytes = std::ldexp(amount, 10 * static_cast<int>(power));
  if (bytes < least) throw InputError(fmt::format("--memory {} is too little: give at least 1M", quote(text)));
  return static_cast<std::size_t>(std::min(bytes, most));
}

}  // namespace

Options search_options() {
  return {{"threads", Option::Kind::integer, "N", "Threads to search on (default: all cores)"},
          {"memory", Option::Kind::text, "SIZE", "Most memory to search in, such as 2G (default: half of it all)"},
          {"time-limit", Option::Kind::seconds, "SECONDS", "For each game (default 60; none lifts it)"}};
}

Resources resources_of(const Request& request) {
  Resources resources;
  resources.threads = request.integer("threads", 1, 1024).value_or(0);
  if (const auto memory = request.text("memory")) resources.memory = parse_memory(*memory);
  return resources;
}

Control control_of(const Request& request) {
  return {seconds_of(request, "time-limit", 60), request.stop, request.progress};
}

std::optional<double> seconds_of(const Request& request, const std::string& name, double fallback) {
  const auto text = request.text(name);
  if (!text) return fallback;
  if (lower(trim(*text)) == "none") return {};
  const auto [amount, unit] = amount_and_unit(*text);
  if (amount < 0 || !(unit.empty() || unit == "s")) {
    throw InputError(fmt::format("--{} takes a number of seconds or none, not {}", name, quote(*text)));
  }
  return amount;
}

std::uint64_t seed_of(const Request& request) { return request.integer("seed", 0, INT64_MAX).value_or(0); }

Option figure_option(const std::string& what, const std::string& name) {
  const std::string help = "Draw " + what + " (.svg, .png, .pdf or .tex)";
  return {name, Option::Kind::figure, "FILE", help, {"svg", "png", "pdf", "tikz", "tex"}};
}

Option proof_option(const std::string& help) {
  return {"proof", Option::Kind::output, "FILE", help, {"jsonl", "ndjson", "json"}};
}

Output proof_output() { return {"proof", "proof", "The proof is in {0}. To check it: pencil verify {0}\n"}; }

Options proof_style_options() {
  return {
      {"plain", Option::Kind::flag, "", "Rest a proof on the rules alone (default: if it takes under about 10 MiB)"},
      {"summaries", Option::Kind::flag, "", "Rest a proof on the manual's lemmas too, which makes a long one short"}};
}

ProofStyle proof_style_of(const Request& request, const std::string& proof_option) {
  const bool plain = request.has("plain"), summaries = request.has("summaries");
  if (!plain && !summaries) return ProofStyle::automatic;
  if (plain && summaries) throw InputError("--plain forbids the lemmas that --summaries asks for: give one of the two");
  if (!request.has(proof_option)) {
    throw InputError(
        fmt::format("--{} is a kind of proof, so it needs --{}", plain ? "plain" : "summaries", proof_option));
  }
  return plain ? ProofStyle::plain : ProofStyle::summaries;
}

Option winner_option() {
  return {"winner", Option::Kind::flag, "", "Find only who wins a triangle game, which reaches far larger boards"};
}

Option fastest_option() {
  return {"fastest", Option::Kind::flag, "", "Find the least number of turns in which Maker wins an animal"};
}

Option depth_option() { return {"depth", Option::Kind::integer, "D", "Follow the tree for D moves only"}; }

Options chance_options() {
  return {{"first", Option::Kind::text, "PLAYER", "How the first player plays: random (default), greedy or best"},
          {"second", Option::Kind::text, "PLAYER", "How the second player plays"},
          {"simulate", Option::Kind::integer, "N", "Also play N games, and give 95% intervals"},
          {"no-exact", Option::Kind::flag, "", "With --simulate, do not try for the exact odds"}};
}

std::vector<std::string> strategy_names() {
  return {"random", "greedy", "convex", "best", "level1", "level2", "level3", "level4", "level5"};
}

}  // namespace pencil::verbs
