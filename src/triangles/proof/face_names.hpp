#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "triangles/faces/face_graph.hpp"
#include "triangles/faces/mask.hpp"
#include "triangles/proof/shown.hpp"
#include "triangles/proof/strategy.hpp"

namespace pencil::triangles {

/// The names of faces in a proof. Each is introduced the first time that it is needed.
class FaceNames {
 public:
  using Name = StrategySink::FaceName;

  FaceNames(const FaceGraph& graph, StrategySink& sink) : graph_(graph), sink_(sink) {}

  std::vector<Name> of(const std::vector<Part>& faces, Extras extras) {
    std::vector<Name> names;
    names.reserve(faces.size() + extras.moves() + 1);
    for (const Part& face : faces) names.push_back(of(face.id));
    for (int gain = 0; gain < 3; ++gain) {
      if (has(extras.switches, gain)) names.push_back(StrategySink::first_switch + gain);
    }
    if (extras.pass) names.push_back(StrategySink::pass);
    if (extras.hand_over > 0) names.push_back(StrategySink::hand_over(extras.hand_over));
    return names;
  }

  Name of(FaceGraph::Id face) {
    if (face >= names_.size()) names_.resize(face + 1, FaceGraph::none);
    if (names_[face] != FaceGraph::none) return names_[face];
    const auto [parent, line] = graph_.origin(face);
    const Region outline = graph_.example(face);
    std::pair way(outline.walks[0][0], outline.walks[0][1]);
    for (const std::vector<int>& walk : outline.walks) {
      for (std::size_t at = 0; at < walk.size() && parent != FaceGraph::none; ++at) {
        if (const int next = walk[(at + 1) % walk.size()]; Line(walk[at], next) == line) way = {walk[at], next};
      }
    }
    const auto parent_name = parent == FaceGraph::none ? std::nullopt : std::optional(of(parent));
    sink_.face(named_, parent_name, way.first, way.second);
    return names_[face] = named_++;
  }

 private:
  const FaceGraph& graph_;
  StrategySink& sink_;
  std::vector<Name> names_;
  Name named_ = 0;
};

}  // namespace pencil::triangles
