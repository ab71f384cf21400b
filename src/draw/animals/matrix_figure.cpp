#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"

namespace pencil::draw {

std::vector<Scene> matrix_figures(const std::vector<std::size_t>& members, const Matrix& cells) {
  constexpr std::size_t block = 30;
  constexpr double side = 15;
  std::vector<Scene> blocks;
  for (std::size_t top = 1; top < members.size(); top += block) {
    const std::size_t bottom = std::min(top + block, members.size());
    for (std::size_t left = 0; left + 1 < bottom; left += block) {
      Scene& scene = blocks.emplace_back();
      const auto place = [&](double row, double column) { return Spot{side * column, side * row}; };
      const auto label = [&](double row, double column, std::size_t member) {
        scene.add(Text{place(row, column), std::to_string(members[member]), 7, palette::ink, Align::centre, true});
      };
      for (std::size_t row = top; row < bottom; ++row) {
        label(row, left - 1.1, row);
        for (std::size_t column = left; column < std::min(row, left + block); ++column) {
          if (row + 1 == bottom) label(row + 1, column, column);
          const auto found = cells.find({members[row], members[column]});
          if (found == cells.end()) continue;
          const auto& [verdict, text] = found->second;
          scene.rectangle(Box::around(place(row, column), side, side), verdict_fill(verdict), Pen{palette::paper, 0.8});
          scene.add(Text{place(row, column), text, 7, verdict == Verdict::winner ? palette::paper : palette::ink,
                         Align::centre, verdict == Verdict::winner});
        }
      }
    }
  }
  return blocks;
}

}  // namespace pencil::draw
