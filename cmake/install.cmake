# What `cmake --install` and the Debian package hold. The program finds everything relative to
# itself, so any prefix works.

install(TARGETS judge DESTINATION bin)
install(TARGETS http_server DESTINATION lib/judge)
install(DIRECTORY problems solutions DESTINATION share/judge)
install(DIRECTORY docs DESTINATION share/doc/judge USE_SOURCE_PERMISSIONS)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/judge)
install(FILES judge/cli/completions/judge.bash DESTINATION share/bash-completion/completions
        RENAME judge)
# Debian's zsh looks in the first under /usr, and every zsh in the second under /usr/local.
install(FILES judge/cli/completions/_judge DESTINATION share/zsh/vendor-completions)
install(FILES judge/cli/completions/_judge DESTINATION share/zsh/site-functions)

add_custom_command(OUTPUT judge.1 COMMAND judge --man > judge.1 DEPENDS judge)
add_custom_target(manual_page ALL DEPENDS judge.1)
install(FILES "${PROJECT_BINARY_DIR}/judge.1" DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libarchive is loaded when first needed, so dpkg-shlibdeps does not see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, libarchive13 | libarchive13t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mold")
include(CPack)
