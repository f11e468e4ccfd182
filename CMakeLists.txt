cmake_minimum_required(VERSION 3.25)
project(sudoku VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "A very fast command-line Sudoku solver, checker and generator")

option(SUDOKU_BUILD_CLI "Build the executable, and not just the library" ${PROJECT_IS_TOP_LEVEL})
option(SUDOKU_BUILD_TESTS "Build the tests" OFF)
option(SUDOKU_WARNINGS_AS_ERRORS "Fail on any warning" OFF)
option(SUDOKU_STATIC "Link the executable statically where that works, to start faster" ON)
set(SUDOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  # It reads the standard headers a few times instead of a hundred, which halves the time.
  option(CMAKE_UNITY_BUILD "Compile several files at a time" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 20 CACHE STRING "How many")
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(scripts/cmake/compiler.cmake)
include(scripts/cmake/dependencies.cmake)
add_subdirectory(src)
if(PROJECT_IS_TOP_LEVEL)
  include(scripts/cmake/install.cmake)
endif()
if(SUDOKU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
