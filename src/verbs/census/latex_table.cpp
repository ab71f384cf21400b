#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>
#include <set>

#include "io/position_json.hpp"
#include "verbs/census/findings.hpp"

namespace pencil::verbs {
namespace {

constexpr std::string_view latex_table_start = R"(% Compile this file by itself, or \input it in any document.
% Each entry is {0}, times the number of games that have it.
\expandafter\ifx\csname @nodocument\endcsname\relax\def\pencilend{{}}\else
  \documentclass{{article}}\usepackage[paperwidth={1}pt,paperheight={2}pt,margin=10pt]{{geometry}}
  \pagestyle{{empty}}\def\pencilend{{\end{{document}}}}\begin{{document}}\centering
\fi
\begin{{tabular}}{{r|*{{{3}}}{{l}}}}
  & \multicolumn{{{3}}}{{c}}{{Inner points}} \\
)";

std::string latex_entry(const SizeClass& one) {
  std::string count = std::to_string(one.count);
  for (auto at = std::ssize(count) - 3; at > 0; at -= 3) count.insert(at, "{,}");
  if (one.winner) return fmt::format(R"({} $\times\ {}$)", io::name_of(*one.winner), count);
  const std::string margin = one.margin == 0 ? R"(\phantom{+}0)" : fmt::format("{:+}", one.margin);
  return fmt::format(R"(${} \times {}$)", margin, count);
}

}  // namespace

void write_latex_table(std::ostream& out, const std::vector<SizeClass>& classes) {
  std::set<int> columns;
  std::map<int, std::vector<std::map<int, std::string>>> rows;  // by points, then line by line, then by inner points
  int lines = 0;
  for (const SizeClass& one : classes) {
    columns.insert(one.inner);
    auto& own = rows[one.points];
    const auto free = std::ranges::find_if(own, [&](const auto& line) { return !line.contains(one.inner); });
    if (free == own.end()) ++lines;
    (free == own.end() ? own.emplace_back() : *free)[one.inner] = latex_entry(one);
  }

  constexpr int largest_page = 16'000;  // TeX's lengths end at 16,384 pt
  const int across = std::max(static_cast<int>(columns.size()), 1);
  const bool winners = !classes.empty() && classes.front().winner;
  out << fmt::format(latex_table_start, winners ? "a winner" : "the first player's margin",
                     std::min(80 + 90 * across, largest_page), std::min(60 + 13 * lines, largest_page), across);
  out << "  Points";
  for (const int inner : columns) out << fmt::format(R"( & \multicolumn{{1}}{{c}}{{{}}})", inner);
  out << " \\\\\n";
  for (auto& [points, own] : rows) {
    for (auto& line : own) {
      out << (&line == own.data() ? fmt::format("  \\hline {}", points) : " ");
      for (const int inner : columns) out << " & " << line[inner];
      out << " \\\\\n";
    }
  }
  out << "\\end{tabular}\\pencilend\n";
}

}  // namespace pencil::verbs
