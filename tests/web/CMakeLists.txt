# The pages are the same in every build, and tests/cli/test_serve.py takes the server through the sanitizers.
if(PENCIL_SANITIZE)
  return()
endif()

find_program(NODE NAMES node nodejs REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME web.${name} COMMAND ${NODE} --test ${script})
  set_tests_properties(web.${name} PROPERTIES ENVIRONMENT "PENCIL=$<TARGET_FILE:pencil>" TIMEOUT 600)
endforeach()
