# An installed package is preferred. Only one that is missing is downloaded. The library needs none.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

include(FetchContent)
function(sudoku_require name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                       GIT_SHALLOW TRUE SYSTEM FIND_PACKAGE_ARGS NAMES ${name} GLOBAL)
  FetchContent_MakeAvailable(${name})
endfunction()

if(SUDOKU_BUILD_CLI)
  set(FMT_INSTALL OFF)
  sudoku_require(CLI11 CLIUtils/CLI11 v2.5.0)
  sudoku_require(fmt fmtlib/fmt 11.2.0)
  sudoku_require(nlohmann_json nlohmann/json v3.12.0)
endif()
if(SUDOKU_BUILD_TESTS)
  sudoku_require(Catch2 catchorg/Catch2 v3.8.1)
endif()
