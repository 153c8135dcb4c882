# What `cmake --install` and `cpack -G DEB` deliver.
include(GNUInstallDirs)
set(made ${PROJECT_BINARY_DIR}/packaging)
set(data ${CMAKE_INSTALL_DATADIR}/gracesim)

# The program itself writes these two, so they cannot fall behind it.
install(CODE "
  file(MAKE_DIRECTORY \"${made}\")
  execute_process(COMMAND \"$<TARGET_FILE:gracesim>\" schema
                  OUTPUT_FILE \"${made}/scenario.schema.json\" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/packaging/man-page.sh\" \"$<TARGET_FILE:gracesim>\"
                  OUTPUT_FILE \"${made}/gracesim.1\" COMMAND_ERROR_IS_FATAL ANY)")

install(TARGETS gracesim)
install(FILES ${made}/gracesim.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gracesim)
install(FILES ${made}/scenario.schema.json DESTINATION ${data})
# A package always has the agent. An installation has it if it was built, and so needs no JDK.
install(FILES ${agent_jar} DESTINATION ${data} OPTIONAL)
install(DIRECTORY scenarios DESTINATION ${data} PATTERN tests EXCLUDE)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gracesim authors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Replays a service's scheduling on a virtual clock and tells whether each
task completes, is interrupted or is killed when the service is stopped.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_COMMANDS "\"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target agent")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS tzdata)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfaketime, bash-completion")
include(CPack)
