# An outside project. It builds the README's example and a program of its own against an
# installation or, if SUDOKU_URL is set, against a clone.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(SUDOKU_URL)
  include(FetchContent)
  FetchContent_Declare(sudoku GIT_REPOSITORY ${SUDOKU_URL} GIT_TAG ${SUDOKU_COMMIT})
  FetchContent_MakeAvailable(sudoku)
else()
  find_package(sudoku REQUIRED)
endif()

include(${CMAKE_CURRENT_SOURCE_DIR}/../readme_example.cmake)

add_executable(program program.cpp)
target_link_libraries(program PRIVATE sudoku::sudoku)

# This target has the project's name, and is a shared library with ours in it.
add_library(sudoku SHARED program.cpp)
target_link_libraries(sudoku PRIVATE sudoku::sudoku)
target_link_options(sudoku PRIVATE -Wl,--no-undefined)
