#include "verbs/census/source.hpp"

#include <fmt/format.h>

#include <memory>
#include <set>

#include "geometry/order_types/realisation.hpp"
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

/// The ends of "3..25" or "8", if they are whole numbers and not negative.
std::optional<std::pair<std::int64_t, std::int64_t>> range_in(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto from = to_integer(trim(text.substr(0, dots)));
  const auto to = dots == std::string_view::npos ? from : to_integer(trim(text.substr(dots + 2)));
  if (!from || !to || *from < 0 || *to < 0) return {};
  return std::pair(*from, *to);
}

std::vector<int> sizes_in(std::string_view text, const std::string& source, std::int64_t most = longest_range) {
  const auto range = range_in(text);
  if (!range)
    throw InputError(fmt::format("{} needs a size or a range, as in convex:3..20 or grid:2..5x2", quote(source)));
  const auto [from, to] = *range;
  if (from > to) throw InputError(fmt::format("{} is an empty range: put the smaller size first", quote(source)));
  if (to > most) throw InputError(fmt::format("{} is past a census's limit of size {}", quote(source), most));
  std::vector<int> sizes;
  for (auto size = from; size <= to; ++size) sizes.push_back(static_cast<int>(size));
  return sizes;
}

std::optional<geometry::InnerRange> inner_range_of(const Request& request) {
  const auto text = request.text("inner");
  if (!text) return {};
  const auto range = range_in(*text);
  if (!range || range->first > range->second || range->second > limits::points) {
    throw InputError(fmt::format("--inner takes a number from 0 to {}, or a rising range such as 1..2, not {}",
                                 limits::points, quote(*text)));
  }
  return geometry::InnerRange{static_cast<int>(range->first), static_cast<int>(range->second)};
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

/// The points of a sample's sets, and how many of them are inside the hull if that is chosen.
struct SampleSize {
  int points = 0;
  std::optional<int> inner;
};

/// What a size has no room for is left out, unless nothing else is asked for.
std::vector<SampleSize> sample_sizes(const std::vector<int>& sizes, std::optional<geometry::InnerRange> inner) {
  std::vector<SampleSize> all;
  for (const int points : sizes) {
    if (!inner || (inner->least == inner->most && sizes.size() == 1)) {
      all.push_back({points, inner ? std::optional(inner->least) : std::nullopt});
      continue;
    }
    for (int inside = inner->least; inside <= std::min(inner->most, std::max(points - 3, 0)); ++inside)
      all.push_back({points, inside});
  }
  return all;
}

std::vector<std::uint64_t> sample_seeds(const std::string& kind, SampleSize size, std::size_t samples,
                                        const Request& request) {
  const Control control{{}, request.stop, request.progress};
  const std::uint64_t seed = seed_of(request);
  const auto dotted = [&](std::uint64_t next) { return dots(size.points, next); };
  auto seeds = kind == "dots"
                   ? sweeps::seeds_of_distinct_types(dotted, size.points, {0, size.points}, samples, seed, control)
                   : sample_order_types(size.points, samples, seed, size.inner, control);
  if (seeds.size() < samples && !request.stop.stop_requested()) {
    request.note(fmt::format("only {} of {} points{} turned up, not {}: there are no more, or the rest are very rare",
                             count_of(std::ssize(seeds), "distinct order type"), size.points,
                             size.inner ? fmt::format(" with {} inside", *size.inner) : "", samples));
  }
  return seeds;
}

/// Of random:N or dots:N.
PlainGames sampled_games(const std::string& kind, const std::vector<SampleSize>& sizes, const Request& request) {
  constexpr std::size_t bytes_a_sample = 64;
  constexpr int most_points_with_few_types = 9;  // all 158,817 of them fit in 10 MB
  const std::size_t samples = request.integer("samples", 1, most_samples).value_or(default_samples);
  const std::size_t bytes = samples * sizes.size() * bytes_a_sample;
  if (bytes > platform::resolve(resources_of(request)).memory && sizes.back().points > most_points_with_few_types) {
    throw InputError(fmt::format("telling {} samples apart needs --memory {}M or more", samples, (bytes >> 20) + 1));
  }
  const auto draws = std::make_shared<std::vector<std::pair<SampleSize, std::uint64_t>>>();
  for (const SampleSize size : sizes) {
    for (const std::uint64_t seed : sample_seeds(kind, size, samples, request)) draws->emplace_back(size, seed);
  }
  const auto name = [kind, draws](std::size_t index) {
    const auto [size, seed] = (*draws)[index];
    const std::string inner = size.inner ? fmt::format(" --inner {}", *size.inner) : "";
    return fmt::format("{}:{} --seed {}{}", kind, size.points, seed, inner);
  };
  return {draws->size(), name, [kind, draws](std::size_t index) {
            const auto [size, seed] = (*draws)[index];
            return io::named_game(fmt::format("{}:{}", kind, size.points), seed, size.inner);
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

/// Of all:N. The sizes follow one another.
CensusSource every_type(const std::vector<int>& sizes, const Request& request) {
  request.refuse(reading_options(), "games that are not read from a file");
  request.refuse({{"seed"}, {"moves"}, {"add-point"}, {"round"}}, "all:N, whose games are order types");
  const geometry::InnerRange inner = inner_range_of(request).value_or(geometry::InnerRange{0, sizes.back()});
  Budget budget({{}, request.stop, request.progress});
  const auto lists = std::make_shared<std::vector<geometry::Enumeration>>();
  geometry::require_enumerable(sizes.back(), inner);  // before the smaller sizes take their time
  const unsigned threads = platform::resolve(resources_of(request)).threads;
  std::size_t count = 0;
  for (const int points : sizes) count += lists->emplace_back(points, inner, budget, threads).size();

  const auto picked = request.integer("index", 1, std::max<std::int64_t>(count, 1));
  if (picked) count = std::min<std::size_t>(count, 1);

  const auto find = [lists, first = picked.value_or(1) - 1](std::size_t index) {
    index += first;
    auto list = lists->begin();
    for (; index >= list->size(); ++list) index -= list->size();
    return std::pair(list, index);
  };
  const auto name = [find,
                     changes = typed_options(request, {{"rules", Option::Kind::text}, {"tidy"}})](std::size_t at) {
    const auto [list, index] = find(at);
    const auto [inside, place] = list->place_of(index);
    return fmt::format("all:{} --inner {} --index {}{}", list->points(), inside, place + 1, changes);
  };
  const auto game = [find, changes = Request{.options = request.options}](std::size_t at) {
    const auto [list, index] = find(at);
    const geometry::AbstractType type = list->at(index);
    if (auto setup = realised(type)) return with_options(std::move(*setup), changes);
    return Position(type, rules_of(changes).value_or(Rules::standard));
  };
  const std::string title = request.subject + typed_options(request, triangle_game_options());
  return {.count = count, .name = name, .game = game, .title = title, .is_every_type = true};
}

/// The games whose inner points are in the range.
CensusSource with_inner(CensusSource all, geometry::InnerRange inner, const Request& request) {
  Budget budget({{}, request.stop, request.progress});
  budget.set_stage("counting inner points");
  const auto kept = std::make_shared<std::vector<std::size_t>>();
  for (std::size_t index = 0; index < all.count && !budget.spend(); ++index) {
    if (inner.holds(sweeps::inner_points(all.game(index).geometry()))) kept->push_back(index);
  }
  all.count = kept->size();
  all.name = [kept, name = std::move(all.name)](std::size_t index) { return name((*kept)[index]); };
  all.game = [kept, game = std::move(all.game)](std::size_t index) { return game((*kept)[index]); };
  return all;
}

CensusSource range_source(const std::string& kind, const std::string& sizes, const Request& request) {
  const PlainGames games = kind == "grid" ? grid_games(sizes, request.subject)
                                          : ring_games(kind, sizes_in(sizes, request.subject, largest_ring));
  CensusSource range = changed(games, request, request.subject);
  range.is_range = true;
  return range;
}

}  // namespace

Options census_source_options() {
  const Option samples{"samples", Option::Kind::integer, "M",
                       "With random:N or dots:N, how many order types (default 100)"};
  Options options = concat({{samples, moves_option()}, triangle_game_options()});
  *std::ranges::find(options, "inner", &Option::name) = {
      "inner", Option::Kind::text, "K", "Only the sets with K points inside the hull, or a range such as 1..2"};
  return options;
}

CensusSource open_census_source(const Request& request) {
  const std::string name = lower(request.subject), sizes = name.substr(name.find(':') + 1);
  const std::string kind(!names_game(request) ? "" : trim(std::string_view(name).substr(0, name.find(':'))));
  if (kind == "animal") throw InputError(not_for_animals);
  if (kind != "random" && kind != "dots") request.refuse({{"samples"}}, "a source other than random:N and dots:N");
  if (kind == "all") return every_type(sizes_in(sizes, request.subject), request);
  if (names_game(request)) request.refuse(file_options(), "games that are not read from a file");

  const auto inner = inner_range_of(request);
  const auto sample = [&](std::optional<geometry::InnerRange> drawn_with) {
    const PlainGames games = sampled_games(kind, sample_sizes(sizes_in(sizes, request.subject), drawn_with), request);
    return changed(games, request, request.subject);
  };
  if (kind == "random") return sample(inner);
  const CensusSource all = kind.empty()     ? file_source(request)
                           : kind == "dots" ? sample({})
                                            : range_source(kind, sizes, request);
  return inner ? with_inner(all, *inner, request) : all;
}

}  // namespace pencil::verbs
