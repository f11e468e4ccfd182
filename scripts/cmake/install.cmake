# What `cmake --install` and the packages hold. Debian has unrelated games called "sudoku" and
# "sudoku-solver", so the package and its folder of docs have another name.
set(package_name sudoku-filter)
include(GNUInstallDirs)
# The docs go to our folder unless the user has chosen another.
if("$CACHE{CMAKE_INSTALL_DOCDIR}" STREQUAL "")
  set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package_name})
endif()
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sudoku)
install(TARGETS sudoku_library EXPORT sudoku-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/sudoku TYPE INCLUDE)
install(EXPORT sudoku-targets NAMESPACE sudoku:: DESTINATION ${package_dir})
write_basic_package_version_file(sudoku-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES scripts/cmake/sudoku-config.cmake ${PROJECT_BINARY_DIR}/sudoku-config-version.cmake
        DESTINATION ${package_dir})
if(TARGET sudoku_cli)
  install(TARGETS sudoku_reading EXPORT sudoku-targets)
endif()

# The component `program` is what the archives of a release hold.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs puzzles TYPE DOC)
if(TARGET sudoku_cli)
  install(TARGETS sudoku_cli)
endif()
set(SUDOKU_MANUAL_DIR "" CACHE PATH "When cross-compiling, the folder `manual` of a native build")
set(manual ${SUDOKU_MANUAL_DIR})
if(TARGET sudoku_manual)
  set(manual ${PROJECT_BINARY_DIR}/manual)
endif()
if(manual)
  install(FILES ${manual}/sudoku.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/sudoku.bash RENAME sudoku
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${manual}/sudoku.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  # Debian's zsh looks in vendor-completions under /usr, and in site-functions under /usr/local.
  install(FILES ${manual}/_sudoku DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES ${manual}/_sudoku DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/packages.cmake)
