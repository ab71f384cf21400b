cmake_minimum_required(VERSION 3.25)
project(pencil VERSION 0.3.0 LANGUAGES CXX)

option(PENCIL_TESTS "Build the tests" OFF)
option(PENCIL_PYTHON "Build the Python package into python/, as the tests do" OFF)
option(PENCIL_UNITY "Compile each layer as one unit, which halves a fresh build" ON)
option(PENCIL_ASSERTIONS "Check the invariants while running, as the tests do" OFF)
set(PENCIL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layer.cmake)

# Data flows one way: a layer may include and link only the layers that it names.
foreach(layer platform support geometry triangles solitaire animals check io proofs draw explain puzzles sweeps reproduce verbs disk app)
  add_subdirectory(src/${layer})
endforeach()

include(cmake/Install.cmake)

if((PENCIL_PYTHON OR PENCIL_TESTS) AND NOT PENCIL_SANITIZE)
  # The interpreter that pytest belongs to, which need not be the first on the PATH.
  find_program(PYTEST NAMES pytest-3 pytest)
  cmake_path(GET PYTEST PARENT_PATH folder)
  find_program(Python_EXECUTABLE python3 HINTS ${folder} REQUIRED)
  add_subdirectory(python)
endif()

if(PENCIL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
