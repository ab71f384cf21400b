#pragma once

#include <algorithm>

#include "triangles/faces/walks.hpp"

/// Works out the rest of a face from its walks or its ring.
namespace pencil::triangles {

template <class Mask>
void survey_walks(Face<Mask>& face) {
  const auto& corners = face.walks;
  const int size = static_cast<int>(corners.size());
  face.before.resize(size + 1);
  Tally<Mask> tally;
  Mask points = 0, hole_points = 0, ear_tips = 0;
  int ends = 0, dots = 0;
  for (int at = 0; at < size; ++at) {
    const WalkCorner<Mask>& corner = corners[at];
    const auto& side = face.sheet->pair(corner.point, corners[walks::next(corners, at)].point);
    face.before[at] = tally;
    tally.key += corner.open ? walks::opened(side.side) : side.side;
    tally.above ^= side.above;
    tally.open_sides += corner.open;
    points |= bit<Mask>(corner.point);
    hole_points |= Mask(at == corner.first && at > 0) << corner.point;
    dots += corner.first == corner.last;
    ends += count_bits(corner.sees);
  }
  face.before[size] = tally;
  face.dots = dots;
  face.points = points;
  face.hole_points = hole_points;
  face.profile.chords = ends / 2;
  for (int at = 0; at < size; ++at) {
    const WalkCorner<Mask>& back = corners[walks::previous(corners, at)];
    const bool drawn = !back.open && !corners[at].open;
    ear_tips |= Mask(drawn && walks::is_ear(face, back, corners[at].point, corners[walks::next(corners, at)].point))
                << at;
  }
  face.ear_tips = ear_tips;
  face.profile.ears = count_bits(ear_tips);
}

template <class Mask>
void survey_ring(Face<Mask>& face) {
  face.ear_tips = 0;
  for (int tip = 0; tip < face.corners(); ++tip) {
    const Mask& row = face.ring[face.previous(tip)].ahead;
    set_bit(face.ear_tips, tip, face.corners() > 3 && has(row, 2) && !has(row, 0) && !face.open(tip));
  }
}

/// A piece meets a face in one hole, or in one run of the outer walk between open sides.
template <class Mask>
void find_pieces(Face<Mask>& face) {
  const int size = face.corners();
  face.pieces.resize(size);
  const auto fill = [&](int start, int end, const Mask& piece) {
    std::fill(face.pieces.begin() + start, face.pieces.begin() + end, piece);
  };
  Mask piece = 0;
  int start = 0, first_run = 0;
  for (int at = 0; at < size; ++at) {
    set_bit(piece, face.place(at));
    if (!face.open(at) && face.next(at) > at) continue;
    if (start == 0) {
      first_run = at + 1;
    } else if (face.next(at) == 0 && !face.open(at)) {  // the last run goes on into the first
      piece |= face.pieces[0];
      fill(0, first_run, piece);
    }
    fill(start, at + 1, piece);
    start = at + 1;
    piece = 0;
  }
}

template <class Mask>
void survey(Face<Mask>& face) {
  if (face.profile.placed) {
    survey_walks(face);
  } else {
    survey_ring(face);
  }
  find_pieces(face);
}

}  // namespace pencil::triangles
