# Python cannot load a module built with a sanitizer, and the code behind it is covered by the other suites.
if(PENCIL_SANITIZE)
  return()
endif()

# The interpreter that pytest belongs to, which need not be the first on the PATH.
cmake_path(GET PYTEST PARENT_PATH folder)
find_program(Python_EXECUTABLE python3 HINTS ${folder} REQUIRED)
add_subdirectory(${PROJECT_SOURCE_DIR}/python ${PROJECT_BINARY_DIR}/python)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME python.${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${script})
  set_tests_properties(python.${name} PROPERTIES ENVIRONMENT
    "PENCIL=$<TARGET_FILE:pencil>;PYTHONPATH=${PROJECT_BINARY_DIR}/python;PYTHONDONTWRITEBYTECODE=1")
endforeach()
