#include "verbs/common/census_source.hpp"

#include <fmt/format.h>

#include <memory>
#include <set>

#include "io/game_name.hpp"
#include "io/input_file.hpp"
#include "pencil/census.hpp"
#include "platform/machine.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "sweeps/census/order_type.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

constexpr const char* not_for_animals = "census solves triangle games; for animals there is pencil classify";
constexpr std::int64_t longest_range = 1000, largest_ring = 10'000, most_samples = 100'000'000, default_samples = 100;

/// A source's games before the options change them.
struct PlainGames {
  std::size_t count = 0;
  std::function<std::string(std::size_t)> name;
  std::function<Setup(std::size_t)> setup;
};

std::string shell_word(const std::string& text) {
  if (!text.empty() && text.find_first_of(" \t\r\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + "'";
}

/// Those of the options that were given, as they would be typed.
std::string typed_options(const Request& request, const Options& options) {
  std::string text;
  for (const Option& option : options) {
    if (option.kind == Option::Kind::flag) {
      if (request.has(option.name)) text += " --" + option.name;
      continue;
    }
    for (const std::string& value : request.list(option.name)) {
      text += fmt::format(" --{}{}{}", option.name, value.starts_with('-') ? '=' : ' ', shell_word(value));
    }
  }
  return text;
}

/// The numbers of "3..25" or "8".
std::vector<int> sizes_in(std::string_view text, const std::string& source, std::int64_t most = longest_range) {
  const std::size_t dots = text.find("..");
  const auto from = to_integer(trim(text.substr(0, dots)));
  const auto to = dots == std::string_view::npos ? from : to_integer(trim(text.substr(dots + 2)));
  if (!from || !to || *from < 0 || *to < 0) {
    throw InputError(fmt::format("{} needs a size or a range, as in convex:3..20 or grid:2..5x2", quote(source)));
  }
  if (*from > *to) throw InputError(fmt::format("{} is an empty range: put the smaller size first", quote(source)));
  if (*to > most) {
    throw InputError(fmt::format("{} is past a census's limit of size {}", quote(source), most));
  }
  std::vector<int> sizes;
  for (auto size = *from; size <= *to; ++size) sizes.push_back(static_cast<int>(size));
  return sizes;
}

PlainGames named_games(std::size_t count, const std::function<std::string(std::size_t)>& name) {
  return {count, name, [name](std::size_t index) { return io::named_game(name(index)); }};
}

PlainGames ring_games(const std::string& kind, const std::vector<int>& sizes) {
  return named_games(sizes.size(), [=](std::size_t index) { return fmt::format("{}:{}", kind, sizes[index]); });
}

/// Of "2..5x2", or of "2x2..5x3", which is "2..5x2..3".
PlainGames grid_games(std::string sizes, const std::string& source) {
  for (std::size_t at = 0; (at = sizes.find("×")) != std::string::npos;) sizes.replace(at, sizeof "×" - 1, "x");
  const std::vector<std::string_view> parts = split(sizes, "x");
  std::string across(parts.size() > 1 ? parts.front() : ""), down(parts.size() == 2 ? parts.back() : "");
  if (const std::size_t dots = parts.size() == 3 ? parts[1].find("..") : std::string::npos; dots != std::string::npos) {
    across += parts[1].substr(dots);
    down = fmt::format("{}..{}", parts[1].substr(0, dots), parts[2]);
  }
  const std::vector<int> widths = sizes_in(across, source), heights = sizes_in(down, source);
  return named_games(widths.size() * heights.size(), [=](std::size_t index) {
    return fmt::format("grid:{}x{}", widths[index % widths.size()], heights[index / widths.size()]);
  });
}

/// Of random:N or dots:N.
PlainGames sampled_games(const std::string& kind, const std::vector<int>& sizes, const Request& request) {
  constexpr std::size_t bytes_a_sample = 64;
  constexpr int most_points_with_few_types = 9;  // all 158,817 of them fit in 10 MB
  const std::size_t samples = request.integer("samples", 1, most_samples).value_or(default_samples);
  const std::size_t bytes = samples * sizes.size() * bytes_a_sample;
  if (sizes.back() > most_points_with_few_types && bytes > platform::resolve(resources_of(request)).memory) {
    throw InputError(fmt::format("telling {} samples apart needs --memory {}M or more", samples, (bytes >> 20) + 1));
  }
  const std::optional<int> inner = request.integer("inner", 0, limits::points);
  const auto draws = std::make_shared<std::vector<std::pair<int, std::uint64_t>>>();
  for (const int points : sizes) {
    const Control control{{}, request.stop, request.progress};
    const auto dotted = [points](std::uint64_t seed) { return dots(points, seed); };
    const auto seeds = kind == "dots" ? sweeps::seeds_of_distinct_types(dotted, samples, seed_of(request), control)
                                      : sample_order_types(points, samples, seed_of(request), inner, control);
    for (const std::uint64_t seed : seeds) draws->emplace_back(points, seed);
    if (seeds.size() < samples && !request.stop.stop_requested()) {
      request.note(fmt::format("only {} of {} points turned up, not {}: there are no more, or the rest are very rare",
                               count_of(std::ssize(seeds), "distinct order type"), points, samples));
    }
  }
  const auto name = [kind, draws, inner](std::size_t index) {
    const auto [points, seed] = (*draws)[index];
    return fmt::format("{}:{} --seed {}{}", kind, points, seed, inner ? fmt::format(" --inner {}", *inner) : "");
  };
  return {draws->size(), name, [kind, draws, inner](std::size_t index) {
            const auto [points, seed] = (*draws)[index];
            return io::named_game(fmt::format("{}:{}", kind, points), seed, inner);
          }};
}

PlainGames file_games(const io::GameSets& sets, const Request& request) {
  const FileOptions options = file_options_of(request);
  const std::size_t first = options.index.value_or(1) - 1;
  if (options.index) io::in_file(request.subject, [&] { return sets.pick(options.index); });
  // Such a name would be an option to the command line, or a formula to a spreadsheet.
  const bool odd_start = request.subject != "-" && request.subject.find_first_of("=+-@") == 0;
  const auto name = [file = shell_word((odd_start ? "./" : "") + request.subject), first,
                     many = sets.count > 1](std::size_t index) {
    return many ? fmt::format("{} --index {}", file, first + index + 1) : file;
  };
  return {options.index ? 1 : sets.count, name, [sets, first](std::size_t index) { return sets.at(first + index); }};
}

/// Applies the request's options to each game, and puts them in its name.
CensusSource changed(const PlainGames& games, const Request& request, const std::string& title) {
  Options changing = concat({triangle_game_options(), {moves_option()}});
  const std::string picks =
      typed_options(request, {{"samples", Option::Kind::integer}}) + typed_options(request, changing);
  std::erase_if(changing, [](const Option& option) {
    return option.name == "seed" || option.name == "inner" || option.name == "index";
  });
  const auto name = [plain = games.name, changes = typed_options(request, changing)](std::size_t index) {
    return plain(index) + changes;
  };
  const auto game = [setup = games.setup, name, changes = Request{.options = request.options}](std::size_t index) {
    return io::in_file(name(index), [&] { return with_options(setup(index), changes); });
  };
  return {games.count, name, game, title + picks};
}

CensusSource file_source(const Request& request) {
  // A set is read more than once, and on any thread, so remarks are made only while the file is opened.
  const auto opening = std::make_shared<bool>(true);
  Request reading = request;
  reading.note = [opening, note = request.note, made = std::make_shared<std::set<std::string>>()](const auto& text) {
    if (*opening && made->insert(text).second) note(text);
  };
  const io::GameSets sets = games_of(reading);
  if (sets.animal) throw InputError(not_for_animals);
  const std::string file = io::shown_name(request.subject);
  CensusSource games = changed(file_games(sets, reading), request, file.substr(file.rfind('/') + 1));
  // A bad game is better met now than after hours. The large order-type files are too long for that.
  for (std::size_t index = 0; !sets.large && index < games.count && !request.stop.stop_requested(); ++index)
    games.game(index);
  *opening = false;
  return games;
}

}  // namespace

Options census_source_options() {
  const Option samples{"samples", Option::Kind::integer, "M",
                       "With random:N or dots:N, how many order types (default 100)"};
  return concat({{samples, moves_option()}, triangle_game_options()});
}

CensusSource open_census_source(const Request& request) {
  const std::string name = lower(request.subject), sizes = name.substr(name.find(':') + 1);
  const std::string kind(!names_game(request) ? "" : trim(std::string_view(name).substr(0, name.find(':'))));
  if (kind == "animal") throw InputError(not_for_animals);
  const bool sampled = kind == "random" || kind == "dots";
  if (!sampled) request.refuse({{"samples"}}, "a source other than random:N and dots:N");
  if (kind != "random") request.refuse({{"inner"}}, "a source other than random:N");
  if (!names_game(request)) return file_source(request);
  request.refuse(file_options(), "games that are not read from a file");
  if (sampled) return changed(sampled_games(kind, sizes_in(sizes, request.subject), request), request, request.subject);
  const PlainGames games = kind == "grid" ? grid_games(sizes, request.subject)
                                          : ring_games(kind, sizes_in(sizes, request.subject, largest_ring));
  CensusSource range = changed(games, request, request.subject);
  range.is_range = true;
  return range;
}

}  // namespace pencil::verbs
