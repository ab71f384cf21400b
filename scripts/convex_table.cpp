// Makes the table of N's rating in docs/convex.md: it lists each word for which the finite check fails, until none
// does.
//
//   g++ -std=c++20 -O2 -Isrc -Itests/unit scripts/convex_table.cpp -o build/convex_table
//   build/convex_table > src/triangles/theorems/convex_table.hpp

#include <iostream>
#include <set>

#include "triangles/convex_check.hpp"

using pencil::triangles::Runs;

int main() {
  std::set<Runs> table;
  const auto rating = [&](Runs runs) {
    const bool listed = table.contains(pencil::triangles::reduced(runs));
    return pencil::triangles::basic_rating(runs[0] + runs[1] + runs[2]) + (listed ? 1 : 0);
  };
  while (true) {
    const std::set<Runs> failures = pencil::triangles::FiniteCheck(rating).failures();
    if (failures.empty()) break;
    const std::size_t before = table.size();
    table.insert(failures.begin(), failures.end());
    if (table.size() == before) {
      std::cerr << "no table passes the check\n";
      return 1;
    }
  }

  std::cout << "// Written by scripts/convex_table.cpp.\n#pragma once\n\n#include <array>\n\n"
               "namespace pencil::triangles {\n\n// clang-format off\n"
               "/// The reduced runs of the words that N rates above t(u), sorted.\n"
            << "inline constexpr std::array<std::array<int, 3>, " << table.size() << "> convex_table{{";
  int count = 0;
  for (const auto& [a, b, e] : table) {
    std::cout << (count++ % 8 == 0 ? "\n    {" : " {") << a << ", " << b << ", " << e << "},";
  }
  std::cout << "\n}};\n// clang-format on\n\n}  // namespace pencil::triangles\n";
}
