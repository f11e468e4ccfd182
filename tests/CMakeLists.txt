add_library(sudoku_test_support STATIC
  support/avx512_model.cpp support/banks.cpp support/layouts.cpp support/process.cpp support/puzzles.cpp
  support/reading.cpp)
# The model passes 64-byte vectors between its own functions only, so their ABI does not matter.
set_source_files_properties(support/avx512_model.cpp PROPERTIES
  COMPILE_OPTIONS "-O1;-Wno-psabi" SKIP_UNITY_BUILD_INCLUSION ON)
sudoku_configure(sudoku_test_support)
target_include_directories(sudoku_test_support PUBLIC .)
target_link_libraries(sudoku_test_support PUBLIC sudoku_program)
target_compile_definitions(sudoku_test_support PUBLIC
  SUDOKU_EXECUTABLE="$<TARGET_FILE:sudoku_cli>"
  SUDOKU_MANUAL="${PROJECT_BINARY_DIR}/manual"
  SUDOKU_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(sudoku_tests ${test_sources})
sudoku_configure(sudoku_tests)
target_link_libraries(sudoku_tests PRIVATE sudoku_test_support)
# Catch2 2, which is all headers, does not always come with its main function built, and never for
# another processor.
get_target_property(catch2_type Catch2::Catch2 TYPE)
if(TARGET Catch2::Catch2WithMain AND NOT (CMAKE_CROSSCOMPILING AND catch2_type STREQUAL INTERFACE_LIBRARY))
  target_link_libraries(sudoku_tests PRIVATE Catch2::Catch2WithMain)
else()
  target_sources(sudoku_tests PRIVATE support/main.cpp)
  target_link_libraries(sudoku_tests PRIVATE Catch2::Catch2)
endif()
if(SUDOKU_SANITIZE)
  target_compile_definitions(sudoku_tests PRIVATE SUDOKU_SANITIZED)
endif()
# The tests spend their time in the product, and take far longer to optimise than to run.
target_compile_options(sudoku_tests PRIVATE -O0)
set_source_files_properties(equivalence/minlex_test.cpp PROPERTIES
  COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(support/main.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(sudoku_tests PRIVATE support/catch.hpp <filesystem> <functional> <vector>)
add_dependencies(sudoku_tests sudoku_cli)

foreach(tag api cli core engine equivalence input logic stream tools)
  add_test(NAME ${tag} COMMAND sudoku_tests [${tag}])
endforeach()

find_package(Python3 COMPONENTS Interpreter REQUIRED)
add_test(NAME docs COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/docs/run_examples.py
         $<TARGET_FILE_DIR:sudoku_cli>)

add_test(NAME release COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/docs/run_examples.py
         $<TARGET_FILE_DIR:sudoku_cli> ${CMAKE_CURRENT_SOURCE_DIR}/release/1.0.0.md)
add_test(NAME reader COMMAND Python3::Interpreter -B -m unittest
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/reader)
add_test(NAME people COMMAND Python3::Interpreter -B -m unittest test_pictures test_terminal
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/people)
set_tests_properties(reader people PROPERTIES ENVIRONMENT SUDOKU=$<TARGET_FILE:sudoku_cli>)
add_test(NAME proofs COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/logic/check_proofs.py
         $<TARGET_FILE:sudoku_cli>)
add_test(NAME layers COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/docs/check_layers.py)

# The benchmark times the library through these two programs.
foreach(name one_by_one time_solve)
  add_executable(sudoku_${name} api/${name}.cpp)
  sudoku_configure(sudoku_${name})
  target_link_libraries(sudoku_${name} PRIVATE sudoku::sudoku)
endforeach()

add_executable(sudoku_hunt EXCLUDE_FROM_ALL engine/hunt.cpp)
sudoku_configure(sudoku_hunt)
target_link_libraries(sudoku_hunt PRIVATE sudoku_test_support)

# It needs Clang, and coverage hooks in the readers: see docs/testing.md.
add_executable(sudoku_fuzz EXCLUDE_FROM_ALL input/fuzz_reader.cpp)
sudoku_configure(sudoku_fuzz)
target_link_libraries(sudoku_fuzz PRIVATE sudoku_test_support -fsanitize=fuzzer)

# One program, against today's header and against that of 1.0.0.
foreach(header today released)
  add_executable(program_${header} release/program.cpp)
  sudoku_configure(program_${header})
  target_link_libraries(program_${header} PRIVATE sudoku::sudoku)
  add_test(NAME program_${header} COMMAND program_${header})
endforeach()
target_include_directories(program_released BEFORE PRIVATE release/include)

include(package/readme_example.cmake)
add_test(NAME readme_example COMMAND readme_example)
set_tests_properties(readme_example PROPERTIES PASS_REGULAR_EXPRESSION "^452618379[1-9]+567981432\n$")
include(docs/library_examples.cmake)

# Some tests run pipelines that never end if the program is broken. The longest test takes a minute on
# a slow machine.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600)
