find_package(CLI11 REQUIRED)
pencil_check_includes(app support triangles animals io requests)
pencil_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(pencil ${sources})
target_link_libraries(pencil PRIVATE pencil_requests CLI11::CLI11)
target_compile_definitions(pencil PRIVATE PENCIL_VERSION="${PROJECT_VERSION}")
# Nothing here runs long, and its header libraries are slow to optimise.
target_compile_options(pencil PRIVATE -O0)
set_target_properties(pencil PROPERTIES UNITY_BUILD ${PENCIL_UNITY} UNITY_BUILD_MODE GROUP)
