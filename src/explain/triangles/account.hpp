#pragma once

#include "draw/document/document.hpp"
#include "explain/triangles/analysis.hpp"
#include "triangles/rules/point_names.hpp"

namespace pencil::explain {

/// An analysis in words, part by part. The drawing and the analysis must outlive this.
class Account {
 public:
  Account(const triangles::Drawing& drawing, const Analysis& analysis);

  /// All the parts, under the result as a title.
  draw::Document whole() const;

  /// "First wins 4–2".
  std::string result() const;
  draw::Paragraph last_line() const;
  /// Defines pieces and regions, and names the pieces.
  draw::Paragraph pieces() const;
  draw::List regions() const;
  /// What the theorems make of the pieces and regions, and what only search tells.
  std::vector<draw::Paragraph> counting() const;
  /// Names the moves, and says what they do, how they are answered and what comes of it.
  draw::Paragraph told(const Reason& reason) const;

  /// Text and diagrams shorten long labels alike.
  std::string name(int point) const;
  std::string name(Line line) const { return name(line.a) + "-" + name(line.b); }
  std::vector<std::string> names(const std::vector<Line>& lines) const;

 private:
  std::string points_text(const std::vector<int>& points) const;
  std::string region_text(const triangles::CountedRegion& region, Worth worth) const;
  std::string sum_text() const;
  std::string free_text() const;
  std::string conclusion() const;
  std::string replies_text(const Reason& reason) const;
  void add_moves(draw::Document& document) const;

  const triangles::Drawing& drawing_;
  const Position& position_;
  const Analysis& analysis_;
  triangles::PointNames names_;
  Count count_;
  bool standard_;
};

}  // namespace pencil::explain
