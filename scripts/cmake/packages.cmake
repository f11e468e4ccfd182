# Sets up CPack, which makes a tarball, and a .deb where dpkg is installed.
set(CPACK_GENERATOR TGZ)
find_program(SUDOKU_DPKG dpkg)
if(SUDOKU_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()

# The contact is whoever makes the package, or else the author of the last commit.
if(NOT CPACK_PACKAGE_CONTACT AND DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
elseif(NOT CPACK_PACKAGE_CONTACT)
  execute_process(COMMAND git -C ${PROJECT_SOURCE_DIR} log -1 "--format=%an <%ae>"
                  OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()

set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "very fast command-line Sudoku solver, checker and generator")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"A filter that solves, counts, checks, annotates, generates, rates and explains
9x9 Sudoku puzzles. It reads lines, grids, CSV, JSON, XML and pencil marks.
The package also has the C++ library under it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_NAME ${package_name})
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(link_options "")
if(TARGET sudoku_cli)
  get_target_property(link_options sudoku_cli LINK_OPTIONS)
endif()
if(NOT "-static" IN_LIST link_options)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
