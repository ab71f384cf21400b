find_package(CLI11 REQUIRED)
find_package(Boost 1.74 REQUIRED)
pencil_check_includes(app platform support triangles animals io draw explain verbs disk)
pencil_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/server/module/")

file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.html ${PROJECT_SOURCE_DIR}/web/*.css
  ${PROJECT_SOURCE_DIR}/web/*.js ${PROJECT_SOURCE_DIR}/web/*.svg)
add_custom_command(OUTPUT web_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/web "-DFILES=${web_files}" -DOUTPUT=web_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/server/embed.cmake
  DEPENDS server/embed.cmake ${web_files} COMMENT "Embedding web/" VERBATIM)

# A target of its own, or the program would not begin to compile until every layer is built.
add_library(pencil_web OBJECT web_files.cpp)
target_include_directories(pencil_web PRIVATE ${PROJECT_SOURCE_DIR}/src)

add_executable(pencil ${sources})
target_link_libraries(pencil PRIVATE pencil_web pencil_disk CLI11::CLI11 Boost::headers)
target_compile_definitions(pencil PRIVATE PENCIL_VERSION="${PROJECT_VERSION}")
# Nothing here runs long, and its header libraries are slow to optimise.
target_compile_options(pencil PRIVATE -O0)
# The linker keeps the first copy that it meets of each template function, so the optimised copies go first.
foreach(layer triangles solitaire animals geometry check io)
  target_link_options(pencil PRIVATE $<TARGET_OBJECTS:pencil_${layer}>)
endforeach()
set_target_properties(pencil PROPERTIES UNITY_BUILD ${PENCIL_UNITY} UNITY_BUILD_MODE GROUP)

# cpp-httplib brings OpenSSL and brotli, which would double the time that every command takes to start.
# So only `serve` loads it, from the places that server/http.cpp lists.
pkg_check_modules(HTTPLIB IMPORTED_TARGET cpp-httplib)  # Debian's is compiled, and its makers' is one header
if(HTTPLIB_FOUND)
  set(httplib PkgConfig::HTTPLIB)
else()
  find_package(httplib REQUIRED)
  set(httplib httplib::httplib)
endif()
add_library(pencil_http MODULE server/module/listen.cpp)
target_include_directories(pencil_http PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(pencil_http PRIVATE ${httplib} Threads::Threads)
target_compile_options(pencil_http PRIVATE -O0)
set_target_properties(pencil_http PROPERTIES
  PREFIX "" OUTPUT_NAME pencil-http LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(pencil pencil_http)
install(TARGETS pencil_http LIBRARY DESTINATION lib/pencil)
