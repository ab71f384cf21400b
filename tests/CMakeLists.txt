find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET gmpxx)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

pencil_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/unit)
if(PENCIL_SANITIZE STREQUAL thread)
  # ThreadSanitizer is slow, so it gets only the tests in which threads meet.
  set(threaded Solver.*Threads* Solver.AStopLeavesTrueBounds* Solver/WithoutTechnique.EveryMove*/ABDADA
    Simulation.DependsOnTheSeed* AnimalPlane.TwoThreads* AnimalBoard.PublishedSmallestBoardsAndTurns Sweep.* Classify.*)
  list(JOIN threaded : filter)
  set(only TEST_FILTER ${filter})
  set(scripts cli/test_threads.py)
  # Nor does it compile the files that hold none of their suites.
  string(REGEX REPLACE "([A-Za-z]+/)?([A-Za-z]+)\\.[^:]*" "\\2" suites ${filter})
  string(REPLACE : | suites ${suites})
  foreach(source IN LISTS sources)
    file(STRINGS ${source} found REGEX "^TEST.*\\((${suites}),")
    if(NOT found)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
else()
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/test_*.py)
  if(PENCIL_SANITIZE)
    # These are about the release or the manual, or run long searches through code that the other tests cover.
    list(FILTER scripts EXCLUDE REGEX "test_(layout|manual|bench|reproduce|puzzles)\\.py")
    set(only TEST_FILTER -AnimalTechniques.TheTableHasARow*)
  endif()
endif()

add_executable(pencil_tests ${sources})
target_include_directories(pencil_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/unit)
target_link_libraries(pencil_tests PRIVATE pencil_disk GTest::gmock GTest::gtest_main rapidcheck PkgConfig::GMPXX)
target_compile_definitions(pencil_tests PRIVATE PENCIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# At -Og, g++ 12 takes a std::stop_source for uninitialised.
target_compile_options(pencil_tests PRIVATE -Og -Wno-maybe-uninitialized)
set_target_properties(pencil_tests PROPERTIES UNITY_BUILD ${PENCIL_UNITY} UNITY_BUILD_MODE GROUP)

include(GoogleTest)
gtest_discover_tests(pencil_tests ${only} DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

# Each file of cli/ drives the built program as a user would.
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME cli.${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(cli.${name} PROPERTIES ENVIRONMENT
    "PENCIL=$<TARGET_FILE:pencil>;PENCIL_SANITIZE=${PENCIL_SANITIZE};PYTHONDONTWRITEBYTECODE=1")
endforeach()

# Suites that need more than the program set themselves up.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
