pencil_layer(verbs COLD USES platform support geometry triangles solitaire animals check io proofs draw explain puzzles sweeps reproduce
  SHUNS "<fstream>|<filesystem>|platform/(files|output_file)")  # a verb knows no paths

# NAME.cpp defines NAME_verb(), so that adding a file adds a verb to every front end.
file(GLOB verbs RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
list(TRANSFORM verbs REPLACE "(.*)\\.cpp" "VERB(\\1)")
list(JOIN verbs " " verbs)
file(CONFIGURE OUTPUT verb_list.inc CONTENT "${verbs}\n")
target_include_directories(pencil_verbs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
