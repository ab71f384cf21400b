set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)  # include/pencil/ shows what it declares
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
add_compile_options(-pipe -fno-semantic-interposition)

# Looking for warnings slows the compiler, so that is left to the tests' plain build.
if(PENCIL_TESTS AND NOT PENCIL_SANITIZE)
  add_compile_options(-Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
  # g++ 12 reports overlaps inside std::string that cannot happen (GCC bug 105329).
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option>)
else()
  add_compile_options(-w)
endif()
# g++ is also quicker for collecting its garbage only past 600 MB.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=600000>)

if(NOT PENCIL_ASSERTIONS AND NOT PENCIL_SANITIZE)
  add_compile_definitions(NDEBUG)
endif()

if(PENCIL_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1")
  add_compile_options(-fsanitize=${PENCIL_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PENCIL_SANITIZE})
endif()

# Bitboards count bits all the time, and every x86-64 processor since 2008 has an instruction for it.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-mpopcnt)
endif()
