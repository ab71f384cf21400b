# A project of its own, built by scripts/fuzz with Clang: the readers and the checker, without the solvers.
cmake_minimum_required(VERSION 3.25)
project(pencil_fuzz LANGUAGES CXX)
set(root ${PROJECT_SOURCE_DIR}/..)
include(${root}/cmake/Compiler.cmake)
include(${root}/cmake/Libraries.cmake)
find_package(pugixml REQUIRED)

set(CMAKE_CXX_FLAGS_RELEASE "")
set(PENCIL_FUZZ_OPTIMISE -O0 CACHE STRING "-O0 builds sooner, -O1 tries more inputs a second")
add_compile_options(${PENCIL_FUZZ_OPTIMISE} -gline-tables-only -Wno-deprecated-declarations -D_GLIBCXX_ASSERTIONS
  -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)

# A unit for each layer, as in the real build.
set(sources)
foreach(pattern platform/*.cpp support/*.cpp geometry/*.cpp triangles/rules/*.cpp io/*.cpp check/*.cpp
    animals/classify.cpp animals/lattice.cpp animals/placements.cpp animals/rules.cpp animals/shapes.cpp)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${root}/src/${pattern})
  string(REGEX MATCH "^[a-z]+" layer ${pattern})
  set_source_files_properties(${found} PROPERTIES UNITY_GROUP ${layer})
  list(APPEND sources ${found})
endforeach()

add_library(readers STATIC ${sources})
set_target_properties(readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(readers PUBLIC ${root}/include ${root}/src)
target_link_libraries(readers PUBLIC fmt::fmt nlohmann_json::nlohmann_json PkgConfig::GMP pugixml::pugixml minizip z)

foreach(target game_file typed_text proof)
  add_executable(${target} ${target}.cpp)
  target_link_libraries(${target} PRIVATE readers)
endforeach()
