# The engine as WebAssembly, for scripts/site: the served verbs, from the same sources as the program.
cmake_minimum_required(VERSION 3.25)
project(pencil_site LANGUAGES C CXX)
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY)
# libc++ 19 counts std::stop_token as experimental.
add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)

# The header libraries are the system's own. They are linked to one by one, since the rest there is not for WebAssembly.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(name boost fmt nlohmann tsl utf8 utf8.h)
  find_path(${name}_FOLDER ${name} PATHS /usr/include PATH_SUFFIXES utf8cpp NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${name}_FOLDER}/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()

set(cadical ${root}/.deps/sources/cadical/src)
set(pugixml ${root}/.deps/sources/pugixml/src)
set(zlib ${root}/.deps/sources/zlib)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include ${cadical} ${pugixml} ${zlib} ${zlib}/contrib)
include_directories(${root}/include ${root}/src ${PROJECT_SOURCE_DIR}/engine ${PROJECT_BINARY_DIR})

add_executable(engine)
set_target_properties(engine PROPERTIES OUTPUT_NAME engine SUFFIX .js)
# Linking at -O2 would take minutes in Binaryen, and conda-forge's Emscripten comes with one that is too old for it.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions -lembind --no-entry -Wno-version-check -sEXPORT_ES6
  -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB)

# Compiles the sources as one unit.
function(engine_part name optimisation)
  add_library(${name} OBJECT ${ARGN})
  target_compile_options(${name} PRIVATE ${optimisation})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(engine PRIVATE ${name})
endfunction()

# engine/ stands in for these, or no served verb needs them.
set(left_out "/cbc\\.cpp|/dot_program\\.cpp|/cairo\\.cpp|/sweeps/store/|/reduction/|/io/files\\.cpp")

function(engine_layers optimisation)
  foreach(layer IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/${layer}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "${left_out}")
    engine_part(${layer} ${optimisation} ${sources})
  endforeach()
endfunction()

# The linker keeps the first copy that it meets of each template function, so the optimised copies go first.
set(searching triangles animals solitaire geometry support)
engine_layers(-O2 ${searching})
file(GLOB layers RELATIVE ${root}/src CONFIGURE_DEPENDS ${root}/src/*)
list(REMOVE_ITEM layers ${searching} platform reproduce verbs disk app)
engine_layers(-O1 ${layers})

file(GLOB verbs CONFIGURE_DEPENDS ${root}/src/verbs/*.cpp)
file(GLOB served CONFIGURE_DEPENDS ${root}/src/verbs/common/*.cpp)
set(verb_list "")
foreach(verb IN LISTS verbs)
  file(STRINGS ${verb} offered REGEX "Offered::(everywhere|by_server)")
  if(offered)
    cmake_path(GET verb STEM name)
    string(APPEND verb_list "VERB(${name})\n")
    list(APPEND served ${verb})
  endif()
endforeach()
file(CONFIGURE OUTPUT verb_list.inc CONTENT "${verb_list}")
engine_part(verbs -O1 ${served})

file(GLOB own CONFIGURE_DEPENDS engine/*.cpp)
engine_part(browser -O1 ${own} ${root}/src/app/server/call.cpp ${root}/src/app/server/run_call.cpp
  ${root}/src/platform/files.cpp ${root}/src/platform/machine.cpp)

file(GLOB sat ${cadical}/*.cpp)
list(FILTER sat EXCLUDE REGEX "/(c?cadical|mobical|ipasir)\\.cpp")
set_source_files_properties(${cadical}/internal.cpp ${cadical}/probe.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
engine_part(cadical "-O2;-w;-DNBUILD;-DNUNLOCKED" ${sat})
engine_part(pugixml "-O1;-w;-DPUGIXML_NO_XPATH" ${pugixml}/pugixml.cpp)

set(inflating adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/ioapi.c contrib/minizip/unzip.c)
list(TRANSFORM inflating PREPEND ${zlib}/)
set_source_files_properties(${inflating} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
engine_part(zlib "-O2;-w" ${inflating})
