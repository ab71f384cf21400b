# Sets `out` to the sources below `folder`. The unity build compiles them as one unit,
# and those of any subfolders named after `folder` as a second.
function(pencil_sources out folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
  foreach(subfolder IN LISTS ARGN)
    file(GLOB_RECURSE apart ${folder}/${subfolder}/*.cpp)
    set_source_files_properties(${apart} PROPERTIES UNITY_GROUP apart)
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Parsing these once takes a tenth off a fresh build. But ccache does not cache with it.
if(NOT CMAKE_CXX_COMPILER_LAUNCHER AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  file(CONFIGURE OUTPUT headers.cpp CONTENT "")
  add_library(pencil_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
  target_link_libraries(pencil_headers PRIVATE fmt::fmt Threads::Threads)
  target_precompile_headers(pencil_headers PRIVATE <algorithm> <chrono> <cmath> <filesystem> <fstream> <functional>
    <map> <memory> <mutex> <numeric> <optional> <set> <span> <sstream> <thread> <unordered_map> <variant> <vector>
    <fmt/format.h>)
endif()

# Matches the headers of the searches, for the layers that call none.
set(PENCIL_SEARCHES "/(search|faces|maker)/|_search\\.hpp|/minimax\\.hpp|opponent\\.hpp")

# Fails if a file of this folder includes a layer that is not among the arguments, or a header that matches SHUNS.
# Only the platform layer may include the operating system's headers.
function(pencil_check_includes name)
  cmake_parse_arguments(CHECK "" "SHUNS" "" ${ARGN})
  set(allowed pencil ${name} ${CHECK_UNPARSED_ARGUMENTS})
  set(system "<(sys/.*|(unistd|fcntl|dlfcn|poll|spawn|sched|malloc|signal|pthread|termios|dirent)\\.h|csignal)>")
  file(GLOB_RECURSE files ${CMAKE_CURRENT_SOURCE_DIR}/*.?pp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include ")
    foreach(include IN LISTS includes)
      string(REGEX REPLACE "^#include \"([^/\"]*).*" "\\1" layer "${include}")
      if((include MATCHES "\"" AND NOT layer IN_LIST allowed) OR (CHECK_SHUNS AND include MATCHES "${CHECK_SHUNS}")
          OR (include MATCHES "${system}" AND NOT name STREQUAL "platform"))
        message(FATAL_ERROR "${file} reaches outside its layer: ${include}")
      endif()
    endforeach()
  endforeach()
endfunction()

# Makes the library pencil_NAME from this folder. USES names layers, LINKS outside libraries,
# and SHUNS matches headers that it must not include although their layer is named.
# COLD code is never the bottleneck and WARM code seldom, so they are optimised less and build sooner.
# APART names subfolders that get a unit of their own, where the compiler inlines more freely.
function(pencil_layer name)
  cmake_parse_arguments(LAYER "COLD;WARM" "SHUNS" "USES;LINKS;APART" ${ARGN})
  pencil_check_includes(${name} ${LAYER_USES} SHUNS "${LAYER_SHUNS}")
  pencil_sources(sources ${CMAKE_CURRENT_SOURCE_DIR} ${LAYER_APART})
  add_library(pencil_${name} STATIC ${sources})
  list(TRANSFORM LAYER_USES PREPEND pencil_)
  target_link_libraries(pencil_${name} PUBLIC ${LAYER_USES} ${LAYER_LINKS})
  target_include_directories(pencil_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(pencil_${name} PROPERTIES UNITY_BUILD ${PENCIL_UNITY} UNITY_BUILD_MODE GROUP)
  if(TARGET pencil_headers)
    target_precompile_headers(pencil_${name} REUSE_FROM pencil_headers)
  endif()
  if(LAYER_COLD)
    target_compile_options(pencil_${name} PRIVATE -Og)
  elseif(LAYER_WARM AND NOT PENCIL_SANITIZE)
    target_compile_options(pencil_${name} PRIVATE -O1)
  endif()
endfunction()
