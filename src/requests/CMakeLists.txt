pencil_layer(requests COLD USES support geometry triangles animals check io sweeps draw)

# verbs/NAME.cpp defines NAME_verb(), so that adding a file adds a verb to every front end.
file(GLOB verbs RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/verbs CONFIGURE_DEPENDS verbs/*.cpp)
list(TRANSFORM verbs REPLACE "(.*)\\.cpp" "VERB(\\1)")
list(JOIN verbs " " verbs)
file(CONFIGURE OUTPUT verb_list.inc CONTENT "${verbs}\n")
target_include_directories(pencil_requests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
