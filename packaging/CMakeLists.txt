# The man page and the completions come from the program, which writes them from its table of verbs.
function(pencil_manual form name folder)
  add_custom_command(OUTPUT ${name} COMMAND pencil manual ${form} > ${name} DEPENDS pencil VERBATIM)
  add_custom_target(pencil_manual_${form} ALL DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder} RENAME ${ARGN})
endfunction()

pencil_manual(man pencil.1 ${CMAKE_INSTALL_MANDIR}/man1 pencil.1)
pencil_manual(bash pencil.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions pencil)
pencil_manual(zsh pencil.zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _pencil)
pencil_manual(fish pencil.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d pencil.fish)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Pencil project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact answers, with proofs, for pencil-and-paper games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Solves triangle games on point sets, and Maker-Breaker games with animals.\n\
This package has the program, the C++ library and its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
# dpkg-shlibdeps finds the linked libraries. The rest is run (cbc, dot) or loaded on demand (cairo and its font).
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "coinor-cbc, graphviz, libcairo2, fonts-dejavu-core")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebianLayout.cmake)
include(CPack)
