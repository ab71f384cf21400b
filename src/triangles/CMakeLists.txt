pencil_layer(triangles USES platform support geometry APART faces search LINKS tsl::robin_map)

# Only for refitting the order of moves: see docs/contributing.md.
add_executable(sample_moves EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/scripts/move_order/sample.cpp)
target_link_libraries(sample_moves PRIVATE pencil_triangles)
